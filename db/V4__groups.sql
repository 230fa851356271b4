-- The groups of a fit, a few hundred to a row, in order of first appearance.
create table group_block (
    fit_id bigint not null references fit on delete cascade,
    block integer not null,
    -- JSON: an array of texts.
    names text not null,
    -- Seven doubles for each group: successes, trials, weight, mean, low, high and rank.
    numbers bytea not null,
    primary key (fit_id, block)
);

-- The groups' places, as 4-byte integers, sorted by each column. A page of any order is then one substring.
create table group_order (
    fit_id bigint not null references fit on delete cascade,
    sort text not null,
    places bytea not null,
    primary key (fit_id, sort)
);

-- Uncompressed values are quick to write, and a part of one can be read alone.
alter table group_block alter names set storage external, alter numbers set storage external;
alter table group_order alter places set storage external;
