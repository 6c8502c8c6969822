import { DecisionContext } from '#libs/domain/decision-context.js';

/** The rules with no service and no database: states in a map, and a clock that the test sets. */
export class Books {
  states = new Map();
  events = [];
  ids = 0;

  constructor(public now = Date.UTC(2030, 0, 1)) {}

  newId = () => String(++this.ids).padStart(12, '0');

  /** Keeps what the decision records, unless it throws. */
  decide(decision) {
    const context = new DecisionContext(this.now, (type, stream) => this.states.get(stream) ?? type.initial);
    const result = decision(context);
    for (const [stream, state] of context.states) this.states.set(stream, state);
    const requestId = `request-${this.events.length}`;
    for (const { stream, event } of context.entries)
      this.events.push({ stream, ...event, recordedAt: this.now, requestId });
    return result;
  }
}
