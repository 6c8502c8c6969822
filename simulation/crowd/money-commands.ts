import { refundByStaff, resolveRefund, reviewPayment } from '#libs/domain/refunding/refunds.js';
import { createRefund } from '#libs/stripe-stand-in/refunds.js';
import type { Sale } from '../model/sales.js';
import { byAdmin } from './catalogue-commands.js';
import { about, ADMIN, change, is, isHeld, type CommandTable } from './command.js';
import { ifStripeAllows, pay } from './payers.js';

const isSold = (sale: Sale) => sale.total && is('confirmed', 'in_service', 'completed')(sale);
const hasBalance = (sale: Sale) => isSold(sale) && sale.terms.deposit;

export const MONEY_COMMANDS: CommandTable = {
  'check out': [
    120,
    about(isHeld, ({ cartId }, { dice, world }) => {
      const acceptTerms = dice.chance(0.95);
      return {
        writes: 'steps',
        send: ({ checkOut }, call) =>
          checkOut.execute({ request: call, cartId, acceptTerms }).then(pay(world)),
      };
    }),
  ],
  abandon: [
    10,
    about(is('held', 'expired'), ({ cartId }) => ({
      writes: 'steps',
      send: ({ abandon }, call) => abandon.execute({ request: call, id: cartId }),
    })),
  ],
  'pay balance': [
    12,
    about(hasBalance, ({ id }, { world }) => ({
      writes: 'steps',
      send: ({ payBalance }, call) => payBalance.execute({ request: call, id }).then(pay(world)),
    })),
  ],
  'take cash': [
    20,
    about(
      (sale) => hasBalance(sale) || (sale.total && isHeld(sale)),
      (sale, { dice }) => {
        const cash = { amount: dice.oneOf(undefined, undefined, 700) };
        return {
          sale,
          caller: ADMIN,
          writes: 'one',
          send: ({ takeCash }, call) => takeCash.execute({ request: call, id: sale.id, cash }),
        };
      },
    ),
  ],
  refund: [
    15,
    about(isSold, (sale, { dice }) =>
      change(
        sale,
        refundByStaff,
        { amount: dice.oneOf(undefined, 300, 300, 1000) },
        { caller: ADMIN, writes: 'one' },
      ),
    ),
  ],
  'resolve refund': [
    12,
    ({ dice, model: { money }, world }) => {
      const refund = dice.recent(
        money.refunds,
        ({ status }) => status === 'for staff' || status === 'failed',
      );
      if (!refund) return undefined;
      const { id, paymentId, amount } = refund;
      const { intentId } = money.payments.get(paymentId)!;
      const inDashboard = () => createRefund(world.stripe.account, { payment_intent: intentId!, amount }).id;
      const reference =
        intentId && dice.chance(0.3) ? ifStripeAllows(inDashboard) : dice.oneOf(undefined, `transfer ${id}`);
      return byAdmin((context) => resolveRefund(context, paymentId, id, reference));
    },
  ],
  review: [
    2,
    ({ dice, model }) => {
      const refund = dice.recent(model.money.refunds);
      return refund && byAdmin((context) => reviewPayment(context, refund.paymentId));
    },
  ],
};
