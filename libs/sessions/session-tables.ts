export const SESSION_SCHEMA = `
create table holdfast.sessions (id text primary key, masked_key bytea not null, expires_at timestamptz not null);`;

export const SESSION_RECORDS_SCHEMA = `
drop table holdfast.sessions;
create table holdfast.sessions (id text primary key, key_id text, key_check text not null, expires_at timestamptz not null);`;

export const STAFF_SESSIONS_SCHEMA = `
alter table holdfast.sessions
  alter column key_check drop not null,
  add column staff_id text,
  add column generation integer,
  add column browser text,
  add column created_at timestamptz not null default now();`;
