import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { FellBehind } from '#libs/event-store/subscription.js';
import { Deliveries } from '#libs/webhooks/deliveries.js';
import { Background } from '../core/background.js';
import { Meters } from '../core/meters.js';
import { ReadModels } from '../core/read-models.js';
import { Endpoint } from '../http/endpoint.js';

const CHECK_WEBHOOKS_MS = 2_000;

const Health = z.object({
  status: z.enum(['ok', 'degraded']),
  failing: z
    .array(z.string())
    .describe(
      'Background work whose last run failed, `writes`, or `webhook deliveries`. /v1/status says more.',
    ),
  rebuilding: z
    .array(z.string())
    .optional()
    .describe('Present while these read models are being rebuilt. Sales go on meanwhile.'),
  stuck: z
    .array(z.object({ follower: z.string(), position: z.string(), type: z.string() }))
    .optional()
    .describe('Present while an event, or the append that begins with it, cannot be handled.'),
});
type Health = z.output<typeof Health>;

@ApiTags('Health')
@Controller('health')
export class HealthController {
  /** Looked up in the background, because a health check must cost nothing and need no database. */
  private webhooksStopped = false;

  constructor(
    private readonly readModels: ReadModels,
    private readonly background: Background,
    private readonly meters: Meters,
    deliveries: Deliveries,
  ) {
    background.onEveryNode('webhook check', CHECK_WEBHOOKS_MS, async () => {
      const backlogs = await deliveries.backlogs().catch(() => []);
      this.webhooksStopped = backlogs.some(({ givenUp, disabled }) => givenUp || disabled);
    });
  }

  @Get('live')
  @Endpoint('Whether the process is running', { allow: 'anyone', answers: Health })
  live(): Health {
    const { stuck } = this.background;
    const failing = [
      ...(this.meters.writesFailing ? ['writes'] : []),
      ...this.background.failing,
      ...(this.webhooksStopped ? ['webhook deliveries'] : []),
    ];
    const { rebuilding } = this.readModels;
    return {
      status: failing.length ? 'degraded' : 'ok',
      failing,
      rebuilding: rebuilding.length ? rebuilding : undefined,
      stuck: stuck.length ? stuck : undefined,
    };
  }

  @Get('ready')
  @Endpoint('Whether the log answers and the read models keep up', { allow: 'anyone', answers: Health })
  async ready() {
    const stuck = this.background.stuck.find(({ follower }) => follower === 'projections');
    if (stuck) throw new FellBehind(`The read models have stopped at position ${stuck.position}.`);
    await this.readModels.upToDate();
    return this.live();
  }
}
