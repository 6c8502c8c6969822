import type { Generated, Selectable } from 'kysely';
import type { Kind } from '#libs/domain/mail/kinds.js';

/** Not read models: they record what happened outside, which no rebuild could find out again. */
export const MAIL_SCHEMA = `
create table holdfast.messages (
  id           text collate "C" primary key,
  serial       bigint generated always as identity unique,
  kind         text not null,
  recipient    text not null,
  customer_id  text not null,
  booking_ids  text[] not null,
  resource_ids text[] not null,
  item_id      text,
  stream       text collate "C" not null,
  version      integer not null,
  created_at   bigint not null,
  status       text not null,
  attempts     integer not null default 0,
  error        text,
  sent_at      bigint
);
create index on holdfast.messages using gin (booking_ids);
create index on holdfast.messages (status, serial);
create index on holdfast.messages (stream) where status in ('queued', 'retrying');
create table holdfast.sandbox_inbox (
  id     text collate "C" primary key,
  serial bigint generated always as identity unique,
  sealed text not null
);`;

export const MAIL_RECIPIENTS_SCHEMA = `
alter table holdfast.messages add column owner_ids text[];
create index on holdfast.messages (recipient, serial);`;

export const PENDING = ['queued', 'retrying'] as const;
export const NOT_SENT = ['failed', 'no_address', 'no_server'] as const;
export const MESSAGE_STATUSES = [...PENDING, 'sent', ...NOT_SENT, 'outdated'] as const;

export interface MailTables {
  messages: {
    id: string;
    serial: Generated<number>;
    kind: Kind;
    recipient: string;
    customer_id: string;
    booking_ids: string[];
    resource_ids: string[];
    /** Whose bookings it is about. Null in rows from before this was kept. */
    owner_ids: string[] | null;
    item_id: string | null;
    /** The message tells of this stream as it stood at this version, however late it goes out. */
    stream: string;
    version: number;
    created_at: number;
    status: (typeof MESSAGE_STATUSES)[number];
    attempts: Generated<number>;
    error: string | null;
    sent_at: number | null;
  };
  sandbox_inbox: { id: string; serial: Generated<number>; sealed: string };
}

export type Message = Selectable<MailTables['messages']>;
