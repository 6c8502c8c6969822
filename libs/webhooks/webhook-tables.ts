import type { PublicEventType } from '#libs/domain/integration/public-events.js';

export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed'] as const;

export interface Attempt {
  readonly at: number;
  readonly responseStatus: number | null;
  readonly error: string | null;
}

export interface WebhookTables {
  webhook_endpoints: {
    id: string;
    event_types: PublicEventType[];
    target: string;
    disabled: boolean;
    /** The receiver has asked to be left alone until then. */
    paused_until: number;
  };
  webhook_deliveries: {
    id: string;
    endpoint_id: string;
    status: (typeof DELIVERY_STATUSES)[number];
    created_at: number;
    /** Null unless it is pending. */
    due_at: number | null;
    /** Since it was queued, or queued again by hand. */
    failures: number;
    body: string;
    attempts: Attempt[];
  };
}

/** Not read models: a rebuild leaves them alone, and so sends nothing again. */
export const WEBHOOK_SCHEMA = `
create table holdfast.webhook_endpoints (id text collate "C" primary key, event_types text[] not null, target text not null);
create table holdfast.webhook_deliveries (
  id text collate "C" primary key,
  endpoint_id text collate "C" not null references holdfast.webhook_endpoints on delete cascade,
  status text not null,
  created_at bigint not null,
  due_at bigint,
  failures integer not null,
  body text not null,
  attempts json not null default '[]'
);
create index on holdfast.webhook_deliveries (endpoint_id, created_at, id);
create index on holdfast.webhook_deliveries (endpoint_id, due_at) where due_at is not null;`;

export const WEBHOOK_PAUSES_SCHEMA = `
alter table holdfast.webhook_endpoints
  add column disabled boolean not null default false,
  add column paused_until bigint not null default 0;
create index on holdfast.webhook_deliveries (endpoint_id, status) where failures > 0 and status <> 'delivered';`;
