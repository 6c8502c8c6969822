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

/** What people can ask for. Each is a route under a booking. */
export const ACTIONS = [
  'confirm',
  'submit',
  'approve',
  'decline',
  'extend',
  'move',
  'open',
  'join',
  'leave',
  'start',
  'complete',
  'end-early',
  'no-show',
  'cancel',
] as const;
export type Action = (typeof ACTIONS)[number];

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
  in_service: { complete: 'completed', 'end-early': 'completed', 'no-show': 'no_show' },
  expired: { 'late payment': 'confirmed' },
  completed: {},
  no_show: {},
  cancelled: {},
};

/** Whether the action is one that changes status, and the booking is where it leads. */
export const hasTakenEffect = (action: Action, status: Status) =>
  !LIFECYCLE[status][action] && STATUSES.some((from) => LIFECYCLE[from][action] === status);
