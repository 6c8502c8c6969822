import { Inject, Injectable } from '@nestjs/common';
import { unlessTableIsMissing } from '#libs/database/pool.js';
import type { Decision } from '#libs/domain/decision-context.js';
import { endpointsOf } from '#libs/domain/integration/webhook.js';
import { encryptedDetailsOf, STAFF_CONTACT } from '#libs/domain/mail/contact.js';
import { faultWarnings } from '#libs/domain/operation/fault-warnings.js';
import { setupWarnings, TRIAL_COPY, type Usage } from '#libs/domain/operation/setup-warnings.js';
import type { Warning } from '#libs/domain/operation/warnings.js';
import { DAY } from '#libs/domain/time.js';
import type { EventStore } from '#libs/event-store/event-store.js';
import { mailBacklog } from '#libs/notifications/mail-backlog.js';
import { Deliveries } from '#libs/webhooks/deliveries.js';
import { usageOf } from '#projections/usage/queries.js';
import { Background } from '../core/background.js';
import { Clock } from '../core/clock.js';
import { CommandRunner } from '../core/command-runner.js';
import { lagMsOf } from '../core/lag.js';
import { Meters } from '../core/meters.js';
import { ReadModels } from '../core/read-models.js';
import { EVENT_STORE } from '../core/tokens.js';
import { CONFIG, type Config } from '../installation/config.js';
import { Database } from '../installation/database.js';

/** Gathers the facts from which the warnings follow. */
@Injectable()
export class Warnings {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(EVENT_STORE) private readonly store: EventStore,
    private readonly database: Database,
    private readonly background: Background,
    private readonly readModels: ReadModels,
    private readonly deliveries: Deliveries,
    private readonly runner: CommandRunner,
    private readonly meters: Meters,
    private readonly clock: Clock,
  ) {}

  async all(): Promise<Warning[]> {
    const db = await this.readModels.freshIfQuick();
    const isRebuilding = this.readModels.rebuilding.length > 0;
    const usage = isRebuilding ? undefined : await unlessTableIsMissing(usageOf(db));
    return (await Promise.all([this.faults(!usage && !isRebuilding), this.setup(usage)])).flat();
  }

  /** How each webhook endpoint is faring. */
  async webhookBacklogs() {
    const [backlogs, endpoints] = await Promise.all([this.deliveries.backlogs(), this.read(endpointsOf, [])]);
    return endpoints.map(({ endpointId, host, disabledAt }) => ({
      endpointId,
      host,
      disabled: disabledAt !== undefined,
      ...(backlogs.find(({ id }) => id === endpointId) ?? { retrying: 0, givenUp: 0 }),
    }));
  }

  private async faults(tablesMissing: boolean) {
    const { checkpoints, failing, stuck, jobs } = this.background;
    const positions = await Promise.all([...checkpoints.values()].map((at) => unlessTableIsMissing(at())));
    const lags = positions.flatMap((at) => (at ? lagMsOf(this.store, at, this.clock.now()) : []));
    return faultWarnings({
      lagMs: Math.max(...(await Promise.all(lags))),
      writesFailing: this.meters.writesFailing,
      rebuilding: this.readModels.rebuilding,
      readModelsMissing: tablesMissing || positions.includes(undefined),
      failing,
      stuck,
      mail: await mailBacklog(this.database.reads, this.clock.now() - 7 * DAY),
      jobs: await jobs.status(),
      webhooks: await this.webhookBacklogs(),
    });
  }

  private async setup(usage?: Usage) {
    if (this.config.trial) return [TRIAL_COPY];
    if (!usage) return [];
    const { sandbox, SMTP_URL, MAIL_FROM, PUBLIC_URL, STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY } =
      this.config;
    const stripeMode = STRIPE_SECRET_KEY?.includes('_live_') ? 'live' : 'test';
    return setupWarnings(
      {
        sandbox,
        staffAddress: await this.read((context) => Boolean(encryptedDetailsOf(context, STAFF_CONTACT)), true),
        mailServer: Boolean(SMTP_URL),
        // A login that is an address serves as the sender.
        mailSender: Boolean(MAIL_FROM ?? (SMTP_URL && new URL(SMTP_URL).username.includes('%40'))),
        publicUrl: Boolean(PUBLIC_URL),
        stripe: STRIPE_SECRET_KEY ? stripeMode : undefined,
        publishableKey: Boolean(STRIPE_PUBLISHABLE_KEY),
      },
      usage,
    );
  }

  /**
   * A read of states fails if the writes in its batch do. The warnings must still show then, as that is when they
   * matter.
   */
  private read<Result>(look: Decision<Result>, otherwise: Result) {
    return this.runner.read(look).catch(() => otherwise);
  }
}
