export const LOG = Symbol('Logger');
export const EVENT_STORE = Symbol('EventStore');
