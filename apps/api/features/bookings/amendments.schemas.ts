import { z } from 'zod';
import { Amount } from '#libs/domain/money/money.js';
import { When } from '#libs/domain/offering/timing.js';
import { AddOnChoices, MAX_ISSUED_TICKETS } from '#libs/domain/pricing/purchase.js';
import { endsAfterStart } from '#libs/domain/time.js';
import { CustomerId, Id, nameText, text } from '#libs/domain/values.js';
import { Cancel, Move } from './bookings.schemas.js';
import { Party } from './price-view.js';

export const Reduce = z
  .strictObject({
    ...Party.shape,
    returnTickets: z
      .array(Id)
      .min(1)
      .max(MAX_ISSUED_TICKETS)
      .optional()
      .describe('The ids of the issued tickets that go, in place of what stays.'),
    asCustomer: Cancel.shape.asCustomer,
  })
  .refine(({ quantity, tickets, returnTickets }) => !(returnTickets && (quantity ?? tickets)), {
    message: 'Give this or what stays, but not both',
    path: ['returnTickets'],
  })
  .refine(({ quantity, tickets, returnTickets }) => quantity ?? tickets ?? returnTickets, {
    message: 'Give the quantity or the tickets that stay',
    path: ['quantity'],
  });

export const Edit = z.strictObject({
  ...Party.shape,
  addOns: AddOnChoices.optional().describe('They replace those that it has. Compulsory fees stay.'),
  note: z
    .union([z.literal(''), text(2_000)])
    .optional()
    .describe('Empty clears it. Erased with the customer.'),
  customerId: CustomerId.optional().describe('Its note and other personal text do not go to a new customer.'),
  wholeCart: z
    .boolean()
    .optional()
    .describe('Needed to change the customer if the cart has other bookings, which all go along.'),
  agreedTotal: Move.shape.agreedTotal,
  override: Move.shape.override,
});

export const Waive = z.strictObject({
  amount: Amount.min(1).optional().describe('Absent: the whole balance.'),
  reason: nameText(2_000).describe('Only staff see it. Erased with the customer.'),
});

export const PayMove = When.extend({
  resourceId: Move.shape.resourceId,
  offeringId: Move.shape.offeringId,
  tickets: Move.shape.tickets,
  expectedAmount: Amount.optional().describe('What the customer was shown. Another gets `amount_changed`.'),
})
  .check(endsAfterStart)
  .refine(({ tickets, offeringId }) => !tickets || offeringId, {
    path: ['tickets'],
    error: 'Needs offeringId',
  });
export type PayMove = z.output<typeof PayMove>;
