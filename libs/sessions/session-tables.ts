export const SESSION_SCHEMA = `
create table holdfast.sessions (id text primary key, masked_key bytea not null, expires_at timestamptz not null);`;

export const SESSION_RECORDS_SCHEMA = `
drop table holdfast.sessions;
create table holdfast.sessions (id text primary key, key_id text, key_check text not null, expires_at timestamptz not null);`;
