import type { ServerResponse } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import pMap from 'p-map';
import { ApiKey } from '#libs/domain/access/api-key.js';
import { scopeOf } from '#libs/domain/access/principal.js';
import { isLimited } from '#libs/domain/access/scope.js';
import type { DecisionContext } from '#libs/domain/decision-context.js';
import { Refusal } from '#libs/domain/refusal.js';
import { Resource } from '#libs/domain/resource/resource.js';
import { hasChangedSince, type SignedIn } from '#libs/domain/staff/staff.js';
import { type Interval, SECOND } from '#libs/domain/time.js';
import { sum } from '#libs/domain/values.js';
import { Overloaded } from '#libs/event-store/commit-loop.js';
import { Background } from '../../platform/core/background.js';
import { Buses } from '../../platform/core/buses.js';
import { CommandRunner } from '../../platform/core/command-runner.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { TooMany } from '../../platform/http/problems.js';
import { type AvailabilityRequest, GetAvailability } from '../resources/index.js';
import { EventStream, messageOf } from './event-stream.js';

/** A stream counts once for each of its resources. */
const MAX_WATCHES = 1_000;
/** Owners are strangers to each other and to the shop, so none may take all the room. */
const MAX_WATCHES_PER_OWNER = 250;
const RETRY_SECONDS = 5;
const LOOK_EVERY_MS = 250;
const QUERIES_AT_ONCE = 3;

/** One question, and all who have asked it. */
interface Topic {
  readonly query: AvailabilityRequest;
  watchers: number;
  message?: Buffer;
  /** What the message was made from, and until when the clock alone cannot change it. */
  basis?: Basis;
}

interface Watcher {
  readonly stream: EventStream;
  readonly keyId?: string;
  readonly staff?: SignedIn;
  readonly topics: Topic[];
}

interface Basis {
  readonly resource: Resource;
  readonly holdsUntil: number;
}

/** Watches the decision states, which show every node's writes, and asks the availability query when one has changed. */
@Injectable()
export class LiveAvailability implements BeforeApplicationShutdown {
  private readonly topics = new Map<string, Topic>();
  private readonly watchers = new Set<Watcher>();
  private watches = 0;
  private stopped = false;

  constructor(
    private readonly buses: Buses,
    private readonly runner: CommandRunner,
    background: Background,
  ) {
    background.onEveryNode('live availability', LOOK_EVERY_MS, () => this.look());
  }

  async stream(request: RequestContext, resourceIds: string[], window: Interval, reply: FastifyReply) {
    const queries = [...new Set(resourceIds)].map((id) => ({ request, id, window }));
    this.requireRoom(request, queries.length);
    // Asked for each caller, so that a refusal is a problem document and the first messages are not stale.
    const first = await pMap(queries, (query) => this.answer(query), { concurrency: QUERIES_AT_ONCE });
    this.requireRoom(request, queries.length);

    const response = reply.hijack().raw;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
      'request-id': request.requestId,
      connection: 'close',
    });
    if (this.stopped || response.destroyed || reply.request.method === 'HEAD') response.end();
    else this.subscribe(request, queries, response).show(first, Date.now());
  }

  beforeApplicationShutdown() {
    this.stopped = true;
    for (const { stream } of this.watchers) stream.end('shutting_down');
  }

  private requireRoom({ caller }: RequestContext, wanted: number) {
    if (this.watches + wanted > MAX_WATCHES)
      throw new TooMany(`A node's streams can watch at most ${MAX_WATCHES} resources in all.`, RETRY_SECONDS);
    const scope = scopeOf(caller);
    if (!isLimited(scope)) return;
    const own = [...this.topics.values()].filter(({ query }) =>
      isDeepStrictEqual(scopeOf(query.request.caller), scope),
    );
    if (sum(own.map(({ watchers }) => watchers)) + wanted > MAX_WATCHES_PER_OWNER)
      throw new TooMany(
        `An owner's streams can watch at most ${MAX_WATCHES_PER_OWNER} resources.`,
        RETRY_SECONDS,
      );
  }

  private subscribe(
    { keyId, staff }: RequestContext,
    queries: AvailabilityRequest[],
    response: ServerResponse,
  ) {
    const topics = queries.map((query) => {
      const topic = this.topics.get(nameOf(query)) ?? { query, watchers: 0 };
      this.topics.set(nameOf(query), topic);
      topic.watchers++;
      return topic;
    });
    const watcher = { stream: new EventStream(response), keyId, staff, topics };
    this.watchers.add(watcher);
    this.watches += topics.length;
    response.once('close', () => {
      this.watchers.delete(watcher);
      this.watches -= topics.length;
      for (const topic of topics) if (!--topic.watchers) this.topics.delete(nameOf(topic.query));
    });
    return watcher.stream;
  }

  private async look() {
    // Copied, to leave out streams that open during this check. Their first answer may be newer than what it finds.
    const [watchers, topics] = [[...this.watchers], [...this.topics.values()]];
    if (!watchers.length) return;
    const { bases, revoked } = await this.runner.read((context) => ({
      bases: topics.map((topic) => basisOf(context, topic)),
      revoked: watchers.filter(({ keyId, staff }) =>
        staff ? hasChangedSince(context, staff) : keyId && context.read(ApiKey, keyId)?.revokedAt,
      ),
    }));
    for (const { stream } of revoked) stream.end('key_revoked');

    try {
      await pMap(topics, (topic, index) => this.refresh(topic, bases[index]!), {
        concurrency: QUERIES_AT_ONCE,
        stopOnError: false,
      });
    } finally {
      for (const watcher of watchers) {
        const messages = watcher.topics.map(({ message }) => message);
        watcher.stream.show(messages, Date.now());
      }
    }
  }

  private async refresh(topic: Topic, basis: Basis) {
    if (basis === topic.basis) return;
    topic.message = undefined;
    try {
      topic.message = await this.answer(topic.query);
      topic.basis = basis;
    } catch (error) {
      // The next look tries again.
      if (error instanceof Overloaded) return;
      if (!(error instanceof Refusal)) throw error;
      for (const { stream, topics } of this.watchers) if (topics.includes(topic)) stream.end(error.code);
    }
  }

  private async answer(query: AvailabilityRequest) {
    return messageOf('availability', {
      resourceId: query.id,
      ...(await this.buses.send(GetAvailability, query)),
    });
  }
}

const nameOf = ({ id, window, request }: AvailabilityRequest) => JSON.stringify([id, window, request.caller]);

/** States are immutable, so the same object means that nothing has been written. */
function basisOf(context: DecisionContext, { query, basis }: Topic): Basis {
  const { now } = context;
  const resource = context.read(Resource, query.id);
  if (basis?.resource === resource && now < basis.holdsUntil) return basis;
  // What is set aside for a queue also depends on other streams.
  if (resource.queue.length) return { resource, holdsUntil: now + SECOND };
  return { resource, holdsUntil: resource.usage.holds.nextDeadline(query.window, now) };
}
