-- version, rows and columns repeat those of the latest version, for lists.
create table dataset (
    id bigint generated always as identity primary key,
    workspace_id bigint not null references workspace,
    name text not null,
    description text not null,
    version integer not null,
    rows integer not null,
    columns integer not null,
    created_by bigint not null references account,
    created_at timestamptz not null,
    changed_at timestamptz not null,
    binned_at timestamptz
);
create index on dataset (workspace_id, changed_at);

-- Rows that came in together. A batch without a dataset is being previewed.
create table batch (
    id bigint generated always as identity primary key,
    dataset_id bigint references dataset on delete cascade,
    label text not null,
    file_name text,
    rows integer not null default 0,
    hash text,
    reading jsonb,
    added_by bigint not null references account,
    added_at timestamptz not null default now()
);
create index on batch (dataset_id);

-- The file as it was uploaded, in compressed parts.
create table batch_file (
    batch_id bigint not null references batch on delete cascade,
    part integer not null,
    bytes bytea not null,
    primary key (batch_id, part)
);

-- The observations: see tricoin.table.Chunk. The key is deferrable so that one statement can reorder columns.
create table chunk (
    batch_id bigint not null references batch on delete cascade,
    position integer not null,
    first_row integer not null,
    dictionary bytea not null,
    codes bytea not null,
    primary key (batch_id, position, first_row) deferrable
);

-- These are compressed already.
alter table batch_file alter bytes set storage external;
alter table chunk alter dictionary set storage external, alter codes set storage external;

-- Never changed once written. columns holds each column's settings and summary.
create table dataset_version (
    id bigint generated always as identity primary key,
    dataset_id bigint not null references dataset on delete cascade,
    number integer not null,
    change text not null,
    batch_ids bigint[] not null,
    rows integer not null,
    hash text not null,
    columns jsonb not null,
    created_by bigint not null references account,
    created_at timestamptz not null default now(),
    unique (dataset_id, number)
);

-- An upload that its sender has not saved yet.
create table preview (
    batch_id bigint primary key references batch on delete cascade,
    content jsonb not null
);
