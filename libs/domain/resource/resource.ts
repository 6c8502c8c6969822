import { z } from 'zod';
import { may, type Principal } from '../access/principal.js';
import { Schedule } from '../calendar/schedule.js';
import type { HoldEvent } from '../capacity/hold-events.js';
import {
  evolveUsage,
  forgetBefore,
  restoreUsage,
  type SavedUsage,
  saveUsage,
  sizeOfUsage,
  UNUSED,
  type Usage,
  worthOfUsage,
} from '../capacity/usage.js';
import type { StreamType } from '../decision-context.js';
import { Metadata } from '../metadata.js';
import { DAY } from '../time.js';
import { Id, nameText } from '../values.js';
import { type Block, evolveBlocks } from './block.js';
import type { Listing, ResourceEvent, Waiter } from './resource-events.js';

export const ResourceDefinition = z.strictObject({
  name: nameText(200),
  capacity: z.int().min(0).max(1_000_000_000),
  kind: nameText(64).optional().describe('Your own word for it, such as "court" or "berth".'),
  ownerId: Id.optional(),
  ...Schedule.shape,
  metadata: Metadata.optional(),
});
export type ResourceDefinition = z.output<typeof ResourceDefinition>;

export interface Resource {
  readonly definition?: ResourceDefinition;
  readonly status: Listing;
  readonly usage: Usage;
  readonly queue: readonly Waiter[];
  /** They count in `usage` too. Those long over are dropped. */
  readonly blocks: readonly Block[];
  /** How many deleted resources had this id before. Claims and offerings name it, so as not to pass to a later one. */
  readonly generation: number;
  /** What is remembered of each of those, oldest first. */
  readonly former: readonly { readonly definition: ResourceDefinition; readonly until: number }[];
  /** Goes up whenever a booking is confirmed here, or a confirmed one moves. */
  readonly commitments: number;
  /** Each change of owner, oldest first. */
  readonly owners: readonly { readonly ownerId?: string; readonly since: number }[];
}

/** Usage older than this is dropped from the state, and can no longer be claimed. */
export const REMEMBERED_PAST_MS = 2 * DAY;

const commits = ({ type, data }: HoldEvent) =>
  type === 'HoldConfirmed' || type === 'HoldReopened' || (type === 'HoldMoved' && data.expiresAt === null);

export const Resource: StreamType<Resource, ResourceEvent> = {
  category: 'resource',
  initial: {
    status: 'deleted',
    usage: UNUSED,
    queue: [],
    blocks: [],
    owners: [],
    generation: 0,
    former: [],
    commitments: 0,
  },
  evolve(resource, event, at) {
    switch (event.type) {
      case 'ResourceDefined': {
        const { ownerId } = event.data;
        const keepsOwner = resource.definition && resource.definition.ownerId === ownerId;
        return {
          ...resource,
          definition: event.data,
          status: exists(resource) ? resource.status : 'active',
          owners: keepsOwner ? resource.owners : [...resource.owners, { ownerId, since: at }],
        };
      }
      case 'ResourceListingChanged':
        return { ...resource, status: event.data.status };
      case 'ResourceIdReused': {
        const { name, timeZone } = resource.definition!;
        const former = [...resource.former, { definition: { name, timeZone, capacity: 0 }, until: at }];
        return { ...resource, usage: UNUSED, blocks: [], generation: event.data.generation, former };
      }
      case 'QueueJoined':
        return { ...resource, queue: [...resource.queue, event.data] };
      case 'QueueLeft':
        return { ...resource, queue: resource.queue.filter(({ entryId }) => entryId !== event.data.entryId) };
      case 'BlockPlaced':
      case 'BlockRemoved':
        return { ...resource, ...evolveBlocks(resource, event, at - REMEMBERED_PAST_MS) };
      default:
        return {
          ...resource,
          commitments: resource.commitments + Number(commits(event)),
          usage: forgetBefore(evolveUsage(resource.usage, event), at - REMEMBERED_PAST_MS),
        };
    }
  },
  size: ({ usage, queue, blocks }) => sizeOfUsage(usage) + queue.length + blocks.length,
  snapshot: {
    worth: ({ usage, queue, blocks }) => worthOfUsage(usage) + queue.length + blocks.length,
    save: (resource) => ({ ...resource, usage: saveUsage(resource.usage) }),
    restore(saved) {
      const resource = saved as Omit<Resource, 'usage'> & { usage: SavedUsage };
      return { ...resource, usage: restoreUsage(resource.usage) };
    },
  },
};

export const exists = (resource: Resource): resource is Required<Resource> => resource.status !== 'deleted';

export type Lineage = Pick<Resource, 'status' | 'definition' | 'former'>;

/** The resource that a claim or an offering means. It stays deleted, with its name and zone, when a new one takes its id. */
export function ofGeneration<State extends Lineage>(resource: State, generation = 0): State {
  const former = resource.former[generation];
  return former ? { ...resource, status: 'deleted', definition: former.definition } : resource;
}

/** Before a resource existed, that is its first owner: a booking can move to a court that was added later. */
export const ownerAt = ({ owners }: Pick<Resource, 'owners'>, instant: number) =>
  (owners.findLast(({ since }) => since < instant) ?? owners[0])?.ownerId;

export const isBookable = ({ status }: Pick<Resource, 'status'>, caller: Principal) =>
  status === 'active' || (status === 'unlisted' && may(caller, 'back-office.read'));
