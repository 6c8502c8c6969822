import { Controller, Get, Inject, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { DAY, iso, MINUTE } from '#libs/domain/time.js';
import { eraAt, isZone } from '#libs/time-zones/rules.js';
import { Clock } from '../../platform/core/clock.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { Timestamp } from '../../platform/http/schemas.js';

const YEAR = 366 * DAY;

const ZoneQuery = z.strictObject({
  name: z.string().max(100).refine(isZone, 'Expected a time zone, such as Europe/Madrid'),
});

const ZoneView = z
  .object({
    name: z.string(),
    eras: z
      .array(
        z.object({
          endsAt: Timestamp.nullable().describe('When the clocks change. Null: never.'),
          offsetMinutes: z.number().describe('Ahead of UTC, until then.'),
        }),
      )
      .describe('In order, from 10 years ago to 20 years ahead.'),
  })
  .meta({ id: 'TimeZone' });

@ApiTags('Booking site')
@Controller('v1/public/time-zone')
export class TimeZoneController {
  @Inject(Clock) private readonly clock!: Clock;

  @Get()
  @Endpoint("A zone's clock changes, for a browser whose own rules may be out of date", {
    allow: 'anyone',
    answers: ZoneView,
  })
  getTimeZone(@Query({ schema: ZoneQuery }) { name }: z.output<typeof ZoneQuery>) {
    const now = this.clock.now();
    const eras: z.output<typeof ZoneView>['eras'] = [];
    for (let at = now - 10 * YEAR; at < now + 20 * YEAR;) {
      const { endsAt, offset } = eraAt(name, at);
      eras.push({ endsAt: Number.isFinite(endsAt) ? iso(endsAt) : null, offsetMinutes: offset / MINUTE });
      at = endsAt;
    }
    return { name, eras };
  }
}
