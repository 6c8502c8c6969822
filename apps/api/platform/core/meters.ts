import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { Counter, exponentialBuckets, Histogram, Registry } from 'prom-client';
import { isOutage } from '#libs/database/pool.js';
import { Refusal } from '#libs/domain/refusal.js';
import type { Batch } from '#libs/event-store/batch.js';
import { type CommitObserver, OutcomeUnknown, Overloaded } from '#libs/event-store/commit-loop.js';
import { AppendRejected, type Origin, StoreUnavailable } from '#libs/event-store/event-store.js';
import { LOG } from './tokens.js';

const REPORT_OUTAGE_EVERY_MS = 10_000;
/** After a failed write the node reports that writes are failing, until one succeeds or this long has passed. */
const REMEMBER_FAILURE_MS = 300_000;

function outcomeOf(error: unknown) {
  if (error === undefined) return 'ok';
  if (error instanceof Refusal) return error.code;
  if (error instanceof Overloaded) return 'overloaded';
  if (error instanceof OutcomeUnknown) return 'outcome_unknown';
  return error instanceof StoreUnavailable || isOutage(error) ? 'unavailable' : 'error';
}

/** What this node counts as it works. A command costs one increment; all else is measured once a batch. */
@Injectable()
export class Meters implements CommitObserver {
  readonly registry = new Registry();
  private readonly outcomes = new Map<string, number>([['ok', 0]]);
  private outageReportedAt = 0;
  private writeFailedAt = 0;

  readonly jobFailures = new Counter({
    name: 'holdfast_job_failures_total',
    help: 'Attempts at a job that failed on this node.',
    labelNames: ['reaction'],
    registers: [this.registry],
  });

  readonly turnedAway = new Counter({
    name: 'holdfast_turned_away_total',
    help: 'Requests that got 503 because too many reads, searches, large bodies or large answers were under way.',
    labelNames: ['limit'],
    registers: [this.registry],
  });

  private readonly conflicts = new Counter({
    name: 'holdfast_conflicts_total',
    help: 'Batches that were decided again because another node had written first.',
    registers: [this.registry],
  });

  private readonly batchSize = new Histogram({
    name: 'holdfast_batch_commands',
    help: 'Commands in a batch.',
    buckets: exponentialBuckets(1, 2, 10),
    registers: [this.registry],
  });

  private readonly latency = new Histogram({
    name: 'holdfast_commit_seconds',
    help: "From the arrival of a batch's first command at the commit loop to its answer.",
    buckets: exponentialBuckets(0.001, 2, 15),
    registers: [this.registry],
  });

  constructor(@Inject(LOG) private readonly log: Logger) {
    const { outcomes } = this;
    new Counter({
      name: 'holdfast_commands_total',
      help: 'Decisions, by "ok" or the code of their refusal or failure.',
      labelNames: ['outcome'],
      registers: [this.registry],
      collect() {
        this.reset();
        for (const [outcome, count] of outcomes) this.inc({ outcome }, count);
      },
    });
  }

  /** Whether the store failed to take this node's latest write. */
  get writesFailing() {
    return Date.now() < this.writeFailedAt + REMEMBER_FAILURE_MS;
  }

  answered({ actor }: Origin, error?: unknown) {
    // Queries that read decision states pass through the loop too, and have no actor.
    if (!actor) return;
    const outcome = outcomeOf(error);
    this.outcomes.set(outcome, (this.outcomes.get(outcome) ?? 0) + 1);
    if (outcome === 'unavailable' || outcome === 'outcome_unknown' || error instanceof AppendRejected)
      this.writeFailedAt = Date.now();
    // The caller is told only that the database is unavailable. The cause, such as a full disk, is for the operator.
    if (outcome !== 'unavailable' || Date.now() < this.outageReportedAt + REPORT_OUTAGE_EVERY_MS) return;
    this.outageReportedAt = Date.now();
    this.log.error({ err: error }, 'Writes are failing');
  }

  committed({ commands, events }: Batch) {
    if (events.length) this.writeFailedAt = 0;
    const first = commands.find(({ origin }) => origin.actor);
    if (!first) return;
    this.batchSize.observe(commands.length);
    this.latency.observe((performance.now() - first.arrivedAt) / 1_000);
  }

  conflicted() {
    this.conflicts.inc();
  }
}
