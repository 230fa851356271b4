create table analysis (
    id bigint generated always as identity primary key,
    dataset_id bigint not null references dataset on delete cascade,
    version_id bigint not null references dataset_version on delete cascade,
    data_hash text not null,
    model text not null,
    title text not null,
    notes text not null,
    starred boolean not null,
    -- The class count on which the report opens, if not the recommended one.
    chosen_classes integer,
    -- Runs of one analysis on newer and newer data name the first of them, which may have been deleted since.
    first_run_id bigint,
    kept_up_to_date boolean not null,
    -- Stays true while tests are being added.
    has_been_done boolean not null,
    -- JSON: the settings, in the form that the API takes.
    request text not null,
    -- JSON: what the fit that gives the prior had learned.
    earlier_belief text,
    memory_bytes bigint not null,
    status text not null check (status in ('QUEUED', 'RUNNING', 'DONE', 'FAILED', 'CANCELLED')),
    error text,
    created_by bigint not null references account,
    created_at timestamptz not null,
    started_at timestamptz,
    ended_at timestamptz
);
create index on analysis (dataset_id, id);
create index on analysis (version_id);
create index on analysis (first_run_id, id) where first_run_id is not null;
create index on analysis (created_by) where status in ('QUEUED', 'RUNNING');

create table fit (
    id bigint generated always as identity primary key,
    analysis_id bigint not null references analysis on delete cascade,
    -- 1 for a model without classes. With the analysis it is the key that makes a repeated step write nothing twice.
    classes integer not null,
    -- JSON: all that the report needs.
    result text not null,
    -- JSON: bootstraps and the like, which can be added later.
    additions text not null default '{}',
    class_names text[] not null,
    app_version text not null,
    created_at timestamptz not null,
    unique (analysis_id, classes)
);

-- One row for each start of a mixture fit. Shares and rates are laid out iteration by iteration.
create table history (
    fit_id bigint not null references fit on delete cascade,
    start integer not null,
    log_likelihood double precision[] not null,
    objective double precision[] not null,
    shares double precision[] not null,
    rates double precision[] not null,
    primary key (fit_id, start)
);
-- Doubles hardly compress, and trying takes longer than a small fit.
alter table history
    alter log_likelihood set storage external,
    alter objective set storage external,
    alter shares set storage external,
    alter rates set storage external;

-- The pieces of a job under way. They are deleted when it ends.
create table step (
    id bigint generated always as identity primary key,
    analysis_id bigint not null references analysis on delete cascade,
    -- JSON: what to do.
    work text not null,
    label text not null,
    stage text,
    awaits text,
    state text not null check (state in ('WAITING', 'OPEN', 'FINISHED')),
    attempts integer not null,
    seconds double precision not null,
    progress double precision not null
);
create index on step (analysis_id, stage);

create table step_result (
    step_id bigint primary key references step on delete cascade,
    -- JSON
    result text not null
);

-- db-scheduler's own tables, one for each lane: a task for each open step.
create table first_task (
    task_name text not null,
    task_instance text not null,
    task_data bytea,
    execution_time timestamptz not null,
    picked boolean not null,
    picked_by text,
    last_success timestamptz,
    last_failure timestamptz,
    consecutive_failures integer,
    last_heartbeat timestamptz,
    version bigint not null,
    priority smallint,
    primary key (task_name, task_instance)
);
create index on first_task (priority desc, execution_time);
create index on first_task (last_heartbeat);
create table later_task (like first_task including all);
