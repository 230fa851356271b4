create table account (
    id bigint generated always as identity primary key,
    email text not null unique,
    password_hash text not null,
    administrator boolean not null,
    disabled boolean not null,
    created_at timestamptz not null
);

create table workspace (
    id bigint generated always as identity primary key,
    name text not null,
    personal boolean not null,
    created_by bigint not null references account,
    created_at timestamptz not null
);

create table membership (
    id bigint generated always as identity primary key,
    workspace_id bigint not null references workspace on delete cascade,
    account_id bigint not null references account,
    role text not null check (role in ('VIEWER', 'EDITOR', 'OWNER')),
    unique (account_id, workspace_id)
);
create index on membership (workspace_id);

-- Browser sessions and API tokens. Only a hash of each secret is kept.
create table credential (
    id bigint generated always as identity primary key,
    account_id bigint not null references account,
    kind text not null check (kind in ('SESSION', 'API_TOKEN')),
    secret_hash text not null unique,
    name text not null,
    created_at timestamptz not null,
    last_used_at timestamptz,
    expires_at timestamptz
);
create index on credential (account_id);

-- Links that work once.
create table ticket (
    id bigint generated always as identity primary key,
    purpose text not null check (purpose in ('SET_UP', 'INVITATION', 'RESET')),
    secret_hash text not null unique,
    account_id bigint references account,
    workspace_id bigint references workspace on delete cascade,
    role text check (role in ('VIEWER', 'EDITOR', 'OWNER')),
    created_by bigint references account,
    created_at timestamptz not null,
    expires_at timestamptz not null
);

-- Recent wrong passwords, as the time by which they will all have been forgotten.
create table sign_in_debt (
    key_hash text primary key,
    paid_at timestamptz not null
);
