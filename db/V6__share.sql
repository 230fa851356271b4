-- A read-only link to an analysis or a saved comparison. Only a hash of its secret is kept.
create table share_link (
    id            bigint generated always as identity primary key,
    secret_hash   text        not null unique,
    workspace_id  bigint      not null references workspace on delete cascade,
    analysis_id   bigint references analysis on delete cascade,
    comparison_id bigint references saved_comparison on delete cascade,
    label         text        not null,
    include_units boolean     not null,
    follows_data  boolean     not null,
    created_by    bigint      not null references account,
    created_at    timestamptz not null,
    expires_at    timestamptz,
    check (num_nonnulls(analysis_id, comparison_id) = 1)
);
create index on share_link (workspace_id, id);
create index on share_link (analysis_id);
create index on share_link (comparison_id);
create index on share_link (created_by);

-- Each visit checks that a link still holds. These delete one that has stopped holding, so that it cannot come back
-- unnoticed when a dataset is restored, a member rejoins or an account is enabled.
create function end_links_of_dataset() returns trigger language plpgsql as $$
begin
    delete from share_link where analysis_id in (select id from analysis where dataset_id = old.id);
    return null;
end $$;
create trigger end_links after update on dataset for each row
    when (new.binned_at is not null or new.workspace_id <> old.workspace_id) execute function end_links_of_dataset();

create function end_links_of_member() returns trigger language plpgsql as $$
begin
    delete from share_link where created_by = old.account_id and workspace_id = old.workspace_id;
    return null;
end $$;
create trigger end_links_on_leaving after delete on membership for each row execute function end_links_of_member();
create trigger end_links_on_demotion after update on membership for each row
    when (new.role = 'VIEWER') execute function end_links_of_member();

create function end_links_of_account() returns trigger language plpgsql as $$
begin
    delete from share_link where created_by = old.id;
    return null;
end $$;
create trigger end_links after update on account for each row
    when (new.disabled) execute function end_links_of_account();

-- A link that follows the data ends with the run that it shows, as well as with the one on which it was made.
create function end_links_of_run() returns trigger language plpgsql as $$
begin
    if not exists (select from analysis where first_run_id = old.first_run_id and id > old.id and has_been_done) then
        delete from share_link where follows_data and analysis_id in
            (select id from analysis where old.first_run_id in (id, first_run_id) and id < old.id);
    end if;
    return null;
end $$;

create trigger end_links after delete on analysis for each row
    when (old.first_run_id is not null and old.has_been_done)
    execute function end_links_of_run();
