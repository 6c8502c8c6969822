import type { Permission } from '../access/roles.js';

export const STATUSES = [
  'held',
  'pending_approval',
  'confirmed',
  'in_service',
  'completed',
  'no_show',
  'expired',
  'cancelled',
] as const;
export type Status = (typeof STATUSES)[number];

interface Needs {
  readonly permission: Permission;
  /** On a hold that has run out, it is refused as `hold_expired`. */
  readonly needsLiveHold?: boolean;
}

/** What people can ask for, and who may. Each is a route under a booking. */
const NEEDS = {
  confirm: { permission: 'bookings.sell', needsLiveHold: true },
  submit: { permission: 'bookings.sell', needsLiveHold: true },
  approve: { permission: 'bookings.manage', needsLiveHold: true },
  decline: { permission: 'bookings.manage' },
  extend: { permission: 'bookings.sell', needsLiveHold: true },
  move: { permission: 'bookings.sell', needsLiveHold: true },
  open: { permission: 'bookings.sell', needsLiveHold: true },
  join: { permission: 'bookings.sell', needsLiveHold: true },
  leave: { permission: 'bookings.sell', needsLiveHold: true },
  start: { permission: 'bookings.manage' },
  complete: { permission: 'bookings.manage' },
  'end-early': { permission: 'bookings.manage' },
  'no-show': { permission: 'bookings.manage' },
  cancel: { permission: 'bookings.sell' },
} satisfies Record<string, Needs>;

export type Action = keyof typeof NEEDS;
export const ACTIONS = Object.keys(NEEDS) as Action[];

export const needsOf = (action: Action): Needs => NEEDS[action];

/** The guard, the actions that a booking lists and the diagram in the docs all come from this table. */
export const LIFECYCLE: Record<Status, Partial<Record<Action | 'expire' | 'late payment', Status>>> = {
  held: {
    confirm: 'confirmed',
    submit: 'pending_approval',
    expire: 'expired',
    cancel: 'cancelled',
    extend: 'held',
    move: 'held',
    open: 'held',
    join: 'held',
    leave: 'held',
  },
  pending_approval: { approve: 'confirmed', decline: 'cancelled', cancel: 'cancelled', expire: 'expired' },
  confirmed: {
    start: 'in_service',
    complete: 'completed',
    'no-show': 'no_show',
    cancel: 'cancelled',
    move: 'confirmed',
    open: 'confirmed',
    join: 'confirmed',
    leave: 'confirmed',
  },
  in_service: { complete: 'completed', 'end-early': 'completed', 'no-show': 'no_show', move: 'in_service' },
  expired: { 'late payment': 'confirmed' },
  completed: {},
  no_show: {},
  cancelled: {},
};

/** Whether the action is one that changes status, and the booking is where it leads. */
export const hasTakenEffect = (action: Action, status: Status) =>
  !LIFECYCLE[status][action] && STATUSES.some((from) => LIFECYCLE[from][action] === status);
