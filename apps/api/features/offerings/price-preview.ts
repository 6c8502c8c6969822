import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Money } from '#libs/domain/money/money.js';
import { previewedCosts, PricePreview } from '#libs/domain/offering/price-preview.js';
import { Browsing } from '../../platform/core/browsing.js';
import { Query } from '../../platform/core/buses.js';
import { Clock } from '../../platform/core/clock.js';
import { BusController } from '../../platform/http/bus-controller.js';
import { Endpoint } from '../../platform/http/endpoint.js';

const PreviewedPrices = z.object({
  prices: z
    .array(
      z.object({
        total: Money.describe('For a quantity of one, with compulsory fees and tax.'),
        rates: z.array(z.string()).describe('The names of the rules that priced it.'),
      }),
    )
    .describe('One for each start, in the same order.'),
});
type PreviewedPrices = z.output<typeof PreviewedPrices>;

@Query()
export class PreviewPrices {
  constructor(
    private readonly browsing: Browsing,
    private readonly clock: Clock,
  ) {}

  execute({ preview }: { preview: PricePreview }): Promise<PreviewedPrices> {
    return this.browsing.inSteps(async (_read, nextStep) => {
      const prices = [];
      for (const { total, lines } of previewedCosts(preview, this.clock.now())) {
        const rates = [...new Set(lines.flatMap(({ rate }) => rate ?? []))];
        prices.push({ total: { amount: total, currency: preview.price.currency }, rates });
        await nextStep();
      }
      return { prices };
    });
  }
}

@ApiTags('Offerings')
@Controller('v1/price-previews')
export class PricePreviewController extends BusController {
  @Post()
  @Endpoint('Work out prices that are not saved yet', { allow: 'catalogue.edit', answers: PreviewedPrices })
  previewPrices(@Body({ schema: PricePreview }) preview: PricePreview) {
    return this.send(PreviewPrices, { preview });
  }
}
