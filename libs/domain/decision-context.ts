export interface Fact {
  readonly type: string;
  readonly data: unknown;
}

/** A kind of stream, and how its events fold into a state. States are never mutated. */
export interface StreamType<State = unknown, Event extends Fact = Fact> {
  readonly category: string;
  readonly initial: State;
  evolve(state: State, event: Event, recordedAt: number): State;
  /** Roughly how many items a state holds, for states that grow. */
  size?(state: State): number;
  /** For streams that grow long. Any change to the type's code discards the stored snapshots. */
  readonly snapshot?: {
    /** How many events a snapshot of this state must save from replay to be worth its writing. */
    worth(state: State): number;
    save(state: State): unknown;
    restore(saved: unknown): State;
  };
}

const latestNames = new WeakMap<StreamType, { id: string; name: string }>();

/** A hold asks for each of its streams several times. Given the very same string again, a map need not hash it anew. */
export function streamName(type: StreamType, id: string) {
  let latest = latestNames.get(type);
  if (!latest) latestNames.set(type, (latest = { id, name: `${type.category}-${id}` }));
  else if (latest.id !== id) [latest.id, latest.name] = [id, `${type.category}-${id}`];
  return latest.name;
}

/** The id in a stream's name, if the stream is of that type. */
export const streamId = (type: StreamType, stream: string) =>
  stream.startsWith(`${type.category}-`) ? stream.slice(type.category.length + 1) : undefined;

export type StateSource = (type: StreamType, stream: string, likelyNew: boolean) => unknown;

/** A decision has no effect beyond its context, so it may be run any number of times. */
export type Decision<Result> = (context: DecisionContext) => Result;

/**
 * All that a decision can see and do: read the time, read states, and record events.
 * It sees what it has recorded, so decisions compose. Its events are kept only if it returns.
 */
export class DecisionContext {
  readonly entries: { stream: string; event: Fact }[] = [];
  /** The state of every stream that has been written to. */
  readonly states = new Map<string, unknown>();

  constructor(
    readonly now: number,
    private readonly source: StateSource,
  ) {}

  read<State>(type: StreamType<State>, id: string): State {
    return this.stateOf(type, streamName(type, id), false) as State;
  }

  /** As `read`, for several streams. Those that have to be loaded share one trip to the log. */
  readAll<State>(type: StreamType<State>, ids: readonly string[]): State[] {
    return ids.map((id) => this.read(type, id));
  }

  /** As `read`, for a stream that almost never exists yet. The hint saves a trip to the log. */
  readNew<State>(type: StreamType<State>, id: string): State {
    return this.stateOf(type, streamName(type, id), true) as State;
  }

  record<State, Event extends Fact>(
    type: StreamType<State, Event>,
    id: string,
    event: NoInfer<Event>,
  ): State {
    const stream = streamName(type, id);
    const state = type.evolve(this.stateOf(type, stream, false) as State, event, this.now);
    this.states.set(stream, state);
    this.entries.push({ stream, event });
    return state;
  }

  /** Runs a decision to see what it would answer, and keeps none of its events. */
  rehearse<Result>(decide: Decision<Result>): Result {
    return decide(
      new DecisionContext(this.now, (type, stream, likelyNew) => this.stateOf(type, stream, likelyNew)),
    );
  }

  private stateOf(type: StreamType, stream: string, likelyNew: boolean) {
    return this.states.has(stream) ? this.states.get(stream) : this.source(type, stream, likelyNew);
  }
}
