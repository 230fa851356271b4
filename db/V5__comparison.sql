-- The fits are no foreign keys: a comparison outlives them, and says how many it has lost.
create table saved_comparison (
    id           bigint generated always as identity primary key,
    workspace_id bigint      not null references workspace on delete cascade,
    name         text        not null,
    fit_ids      bigint[]    not null,
    created_by   bigint      not null references account,
    created_at   timestamptz not null
);
create index on saved_comparison (workspace_id, id);

-- How members move between the classes of two fits. Fits never change, so it is counted once.
create table movement (
    from_fit_id bigint not null references fit on delete cascade,
    to_fit_id   bigint not null references fit on delete cascade,
    -- JSON
    counts      text   not null,
    primary key (from_fit_id, to_fit_id)
);
create index on movement (to_fit_id);
