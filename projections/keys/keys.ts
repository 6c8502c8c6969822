import { API_KEY_EVENTS, ApiKey } from '#libs/domain/access/api-key.js';
import { keepStates, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    api_keys: { id: string; created_at: number; state: ApiKey };
  }
}

/** For listing only. Requests are checked against the log. */
export const keys: Projection = {
  eventTypes: Object.keys(API_KEY_EVENTS),
  tables:
    'create table api_keys (id text collate "C" primary key, created_at bigint not null, state json not null);',
  apply: keepStates('api_keys', ApiKey, ({ createdAt }) => ({ created_at: createdAt })),
};
