import { useMay } from '../api/session.js';
import { FieldRow, OptionalFields } from '../ui/field-groups.js';
import { MoneyField, TextField } from '../ui/fields.js';

export interface Agreed {
  agreedTotal?: { amount?: number; reason?: string };
}

/** The field of a request, once it has an amount. */
export const agreedTotalOf = ({ agreedTotal: { amount, reason = 'Not given yet' } = {} }: Agreed) =>
  amount === undefined ? undefined : { amount, reason };

/** For a preview. The reason changes no amount, so typing it need not ask again. */
export const withoutReason = <Draft extends Agreed>(draft: Draft): Draft => ({
  ...draft,
  agreedTotal: { amount: draft.agreedTotal?.amount },
});

export const AgreedTotalFields = ({ currency }: { currency: string }) =>
  useMay('bookings.set-price') && (
    <OptionalFields name="agreedTotal" label="Agree another total" fresh={{}}>
      <FieldRow>
        <MoneyField
          name="agreedTotal.amount"
          label="Agreed total"
          description="With tax"
          currency={currency}
          required
        />
        <TextField
          name="agreedTotal.reason"
          label="Why"
          description="For staff. It is not in the customer’s mail"
          required
        />
      </FieldRow>
    </OptionalFields>
  );
