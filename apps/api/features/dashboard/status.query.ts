import { Inject } from '@nestjs/common';
import { z } from 'zod';
import { unlessTableIsMissing } from '#libs/database/pool.js';
import { Warning } from '#libs/domain/operation/warnings.js';
import { type EventStore, LOG_START } from '#libs/event-store/event-store.js';
import { Background } from '../../platform/core/background.js';
import { Query } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { lagMsOf } from '../../platform/core/lag.js';
import { EVENT_STORE } from '../../platform/core/tokens.js';
import { Warnings } from '../../platform/health/warnings.js';
import { CONFIG, type Config } from '../../platform/installation/config.js';

export const Status = z
  .object({
    warnings: z.array(Warning.meta({ id: 'Warning' })).describe('What is wrong, then what is not set up.'),
    publicUrl: z.string().nullable().describe('Where customers reach the service, if `PUBLIC_URL` says.'),
    logPosition: z.string(),
    projections: z.object({
      position: z.string(),
      lagMs: z.int().describe('The age of the oldest event that the read models lack.'),
    }),
    failing: z.array(z.string()).describe("This node's background work whose last run failed."),
    jobs: z.array(z.object({ reaction: z.string(), busy: z.int(), retrying: z.int(), givenUp: z.int() })),
  })
  .meta({ id: 'Status' });

/** Answers even when the read models are stuck or missing. */
@Query()
export class GetStatus {
  constructor(
    @Inject(EVENT_STORE) private readonly store: EventStore,
    @Inject(CONFIG) private readonly config: Config,
    private readonly background: Background,
    private readonly clock: Clock,
    private readonly warnings: Warnings,
  ) {}

  async execute(): Promise<z.output<typeof Status>> {
    const position =
      (await unlessTableIsMissing(this.background.checkpoints.get('projections')!())) ?? LOG_START;
    return {
      warnings: await this.warnings.all(),
      publicUrl: this.config.PUBLIC_URL ?? null,
      logPosition: await this.store.head(),
      projections: { position, lagMs: await lagMsOf(this.store, position, this.clock.now()) },
      failing: this.background.failing,
      jobs: await this.background.jobs.status(),
    };
  }
}
