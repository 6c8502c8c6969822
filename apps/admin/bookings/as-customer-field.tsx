import { Text } from '@mantine/core';
import { useMay } from '../api/session.js';
import { SwitchField } from '../ui/fields.js';

interface Props {
  label: string;
  description: string;
  /** Then anyone may say whose wish it is. */
  movesNoMoney?: boolean;
}

/** Whose wish a change is. A role that cannot refund has no choice: its changes count as the customer's. */
export const AsCustomerField = ({ movesNoMoney, ...props }: Props) =>
  useMay('payments.refund') || movesNoMoney ? (
    <SwitchField name="asCustomer" {...props} />
  ) : (
    <Text c="dimmed">
      The policy and today’s prices apply, as if the customer asked. If this is not their wish, ask an admin.
    </Text>
  );
