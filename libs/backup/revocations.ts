import { ApiKey, revokeKey } from '#libs/domain/access/api-key.js';
import { type DecisionContext, streamId } from '#libs/domain/decision-context.js';
import { Feed } from '#libs/domain/integration/calendar-feed.js';
import { endpointsOf, removeEndpoint } from '#libs/domain/integration/webhook.js';
import { repeatLaterChanges } from '#libs/domain/staff/manage.js';
import { Staff, type StaffEvent } from '#libs/domain/staff/staff.js';
import type { NewEvent } from '#libs/event-store/event-store.js';

/** The ways in and out that a log has closed: API keys, staff accounts, calendar addresses and webhook endpoints. */
export class Revocations {
  private readonly keyIds = new Set<string>();
  private readonly endpointIds = new Set<string>();
  /** By hash, the resource of every calendar address. */
  private readonly feeds = new Map<string, string>();
  /** By resource, the hash of the one that still works. */
  private readonly liveFeeds = new Map<string, string | undefined>();
  private staff = Staff.initial;

  /** To be given every event of the log, in order. */
  note({ type, stream, data, recordedAt }: NewEvent) {
    const { endpointId, hash } = data as { endpointId?: string; hash?: string };
    if (type === 'ApiKeyRevoked') this.keyIds.add(streamId(ApiKey, stream)!);
    if (type === 'WebhookEndpointRemoved') this.endpointIds.add(endpointId!);
    if (streamId(Staff, stream))
      this.staff = Staff.evolve(this.staff, { type, data } as StaffEvent, recordedAt);
    const resourceId = streamId(Feed, stream);
    if (resourceId) this.liveFeeds.set(resourceId, hash);
    if (resourceId && hash) this.feeds.set(hash, resourceId);
  }

  /** Closes them in an earlier state of that log. Even the last admin key, since the command line can make another. */
  repeat(context: DecisionContext) {
    const keys = [...this.keyIds].filter(
      (id) => context.read(ApiKey, id) && !context.read(ApiKey, id)!.revokedAt,
    );
    for (const id of keys) revokeKey(context, id, { configured: true, ids: [] });

    const feeds = [...this.feeds].filter(
      ([hash, id]) => this.liveFeeds.get(id) !== hash && context.read(Feed, id)?.hash === hash,
    );
    for (const [, id] of feeds) context.record(Feed, id, { type: 'CalendarFeedRevoked', data: {} });

    const endpoints = endpointsOf(context).filter(({ endpointId }) => this.endpointIds.has(endpointId));
    for (const { endpointId } of endpoints) removeEndpoint(context, endpointId);

    return {
      revokedKeys: keys.length,
      revokedFeeds: feeds.length,
      removedEndpoints: endpoints.length,
      changedAccounts: repeatLaterChanges(context, this.staff),
    };
  }
}
