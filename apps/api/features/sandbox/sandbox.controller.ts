import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { type DisputeStatus, NEXT_DISPUTE_STATUSES } from '#libs/stripe-stand-in/disputes.js';
import { TEST_PAYMENT_METHODS, type TestPaymentMethod } from '#libs/stripe-stand-in/payment-methods.js';
import type { RequestContext } from '../../platform/core/request-context.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CurrentRequest } from '../../platform/http/request.js';
import { PathId, Timestamp } from '../../platform/http/schemas.js';
import { Sandbox } from './sandbox.js';

const Advance = z.strictObject({ advanceSeconds: z.number().min(0) });
const Time = z.object({ now: Timestamp, offsetSeconds: z.number() });

const methods = Object.keys(TEST_PAYMENT_METHODS) as TestPaymentMethod[];
const Pay = z.strictObject({ paymentMethod: z.enum(methods).default('pm_card_visa') });
const Settle = z.strictObject({ outcome: z.enum(['succeeded', 'failed']) });
const disputeStatuses = Object.keys(NEXT_DISPUTE_STATUSES) as DisputeStatus[];
const Dispute = z.strictObject({ status: z.enum(disputeStatuses).default('needs_response') });
const IntentState = z.object({ paymentIntentId: z.string(), status: z.string(), declined: z.boolean() });

@ApiTags('Sandbox')
@Controller('v1/sandbox')
export class SandboxController {
  constructor(private readonly sandbox: Sandbox) {}

  @Get('clock')
  @Endpoint('Read the test clock', { allow: 'catalogue.read', answers: Time })
  getClock() {
    return this.sandbox.time();
  }

  @Post('clock')
  @Endpoint('Move the clock forward, and wait for the work that falls due', {
    allow: 'business.manage',
    answers: Time,
  })
  advanceClock(
    @CurrentRequest() request: RequestContext,
    @Body({ schema: Advance }) { advanceSeconds }: z.output<typeof Advance>,
  ) {
    return this.sandbox.advance(request, advanceSeconds);
  }

  @Post('payment-intents/:id/pay')
  @Endpoint("Pay an intent, as the customer's browser would", {
    allow: 'bookings.sell',
    answers: IntentState,
  })
  payIntent(@PathId() id: string, @Body({ schema: Pay }) { paymentMethod }: z.output<typeof Pay>) {
    return this.sandbox.atStripe((stripe) => stripe.pay(id, paymentMethod));
  }

  @Post('payment-intents/:id/settle')
  @Endpoint("Give the bank's answer to an intent that waits for one", {
    allow: 'bookings.sell',
    answers: IntentState,
  })
  settleIntent(@PathId() id: string, @Body({ schema: Settle }) { outcome }: z.output<typeof Settle>) {
    return this.sandbox.atStripe((stripe) => stripe.settle(id, outcome));
  }

  @Post('payment-intents/:id/dispute')
  @Endpoint('Dispute a payment, or move its dispute on', { allow: 'bookings.sell', answers: IntentState })
  disputeIntent(@PathId() id: string, @Body({ schema: Dispute }) { status }: z.output<typeof Dispute>) {
    return this.sandbox.atStripe((stripe) => stripe.bringDisputeTo(id, status));
  }
}
