import { Text } from '@mantine/core';
import { at, unwrap } from '../api/client.js';
import { useMay } from '../api/session.js';
import type { Payment } from '../api/types.js';
import { ActionButton, type Outcome } from '../ui/action.js';
import { ConfirmButton, FormButton } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { formatMoney } from '../ui/format.js';
import { RowActions } from '../ui/table.js';

type Refund = Payment['refunds'][number];

function outcomeOf({ status, amount, failure, reference }: Refund): Outcome {
  const refund = `The refund of ${formatMoney(amount)}`;
  switch (status) {
    case 'succeeded':
      return reference ? `${refund} is recorded, as ${reference}.` : `${refund} has gone back.`;
    case 'requested':
    case 'pending':
      return { message: `${refund} is on its way. If it fails, Today shows it again.`, tone: 'done' };
    case 'failed':
      return { message: `${refund} failed: ${failure?.replaceAll('_', ' ')}.`, tone: 'failed' };
    default:
      return { message: `${refund} has not gone: it is ${status.replaceAll('_', ' ')}.`, tone: 'waiting' };
  }
}

const NOT_RECORDED: Outcome = {
  message:
    'Nothing was recorded: someone else had dealt with this refund. Check that the customer is not paid twice.',
  tone: 'failed',
};

export function PaymentActions({ payment: { id, method, refunds, attention } }: { payment: Payment }) {
  if (!useMay('business.manage') || !attention.length) return null;
  const owed = refunds.find(({ status }) => status === 'refund_due' || status === 'failed');
  if (!owed) {
    return (
      <ActionButton
        done="Marked as reviewed"
        run={(api) => unwrap(api.POST('/v1/payments/{id}/review', at(id)))}
      >
        Mark reviewed
      </ActionButton>
    );
  }
  const params = { path: { id, refundId: owed.id } };
  /** A refund that is sent again, or paid another way, is replaced by a new one. */
  function resultIn(payment: Payment) {
    const same = payment.refunds.find(({ id }) => id === owed!.id)!;
    const added = payment.refunds.slice(refunds.length);
    return (same.status === 'replaced' && added.at(-1)) || same;
  }
  return (
    <RowActions>
      <FormButton
        title={`Record a refund of ${formatMoney(owed.amount)}`}
        label="Record refund"
        done={(outcome: Outcome) => outcome}
        initial={{ reference: '' }}
        submit={async (body, api) => {
          const refund = resultIn(
            await unwrap(api.POST('/v1/payments/{id}/refunds/{refundId}/record', { params, body })),
          );
          return refund.reference?.trim() === body.reference.trim() ? outcomeOf(refund) : NOT_RECORDED;
        }}
      >
        <Text>Record it once the customer has the money. This sends nothing.</Text>
        <TextField
          name="reference"
          label="Receipt or transfer number"
          description="It stays in the log, so leave names out."
          required
        />
      </FormButton>
      {method === 'stripe' && (
        <ConfirmButton
          title={`Refund ${formatMoney(owed.amount)} through Stripe`}
          text="Send to Stripe"
          label="Send refund"
          done={(payment: Payment) => outcomeOf(resultIn(payment))}
          submit={(_, api) => unwrap(api.POST('/v1/payments/{id}/refunds/{refundId}/retry', { params }))}
        >
          The money goes back the way it came.
        </ConfirmButton>
      )}
    </RowActions>
  );
}
