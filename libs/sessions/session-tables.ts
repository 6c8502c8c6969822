export const SESSION_SCHEMA = `
create table holdfast.sessions (id text primary key, masked_key bytea not null, expires_at timestamptz not null);`;
