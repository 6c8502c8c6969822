import { useMay } from '../api/session.js';
import { SwitchField } from '../ui/fields.js';

/** Said outright, because a desk's change that does not say counts as the customer's wish, and may cost them money. */
export const NOT_AS_CUSTOMER = { asCustomer: false };

/** Whose wish a change is. `otherwise` is what holds if it is not the customer's, for a role that may refund. */
export function AsCustomerField({
  label,
  effect,
  otherwise,
}: {
  label: string;
  effect: string;
  otherwise?: string;
}) {
  const rest = useMay('payments.refund')
    ? otherwise
    : 'Otherwise it costs them nothing, and may need an admin.';
  return <SwitchField name="asCustomer" label={label} description={[effect, rest].join(' ').trim()} />;
}
