/** Staff are offered an override only once a rule of selling has refused them, and only if it would help. */
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { HoldfastError, isRefusal } from '../api/client.js';
import type { Booking } from '../api/types.js';
import { explain } from '../ui/faults.js';
import { SwitchField } from '../ui/fields.js';
import { useField } from '../ui/form.js';

export type Overridden = Pick<Booking, 'overridden'>;

const RULES: Record<NonNullable<Booking['overridden']>[number], string> = {
  hours: 'opening hours',
  customer_limit: 'the limit for each customer',
  sales_window: 'the sales window',
  length: 'the allowed length',
  grid: 'the allowed starts',
  horizon: 'the booking horizon',
  notice: 'the notice period',
};

export const rulesOverridden = ({ overridden }: Overridden) =>
  overridden && new Intl.ListFormat('en-GB').format(overridden.map((rule) => RULES[rule]));

/** For the dates of a series. */
export function overriddenIn(dates: Overridden[]): Overridden {
  const rules = [...new Set(dates.flatMap(({ overridden = [] }) => overridden))];
  return { overridden: rules.length ? rules : undefined };
}

export const overrideNote = (result: Overridden) =>
  result.overridden && `This overrides ${rulesOverridden(result)}.`;

interface OverrideFieldProps {
  about: unknown;
  refusal: Error | null;
  /** The same request with `override`, as a trial that writes nothing. */
  tryOverride: () => Promise<Overridden>;
}

export function OverrideField({ about, refusal, tryOverride }: OverrideFieldProps) {
  const isOn = useField<boolean>('override').value;
  const isByRule =
    refusal instanceof HoldfastError && ['not_offered', 'customer_limit_reached'].includes(refusal.code);
  const { data, error } = useQuery({
    queryKey: ['override', about],
    queryFn: tryOverride,
    enabled: isByRule && !isOn,
    staleTime: 'static',
    refetchInterval: false,
    gcTime: 0,
  });
  if (isOn || data) {
    return (
      <SwitchField
        name="override"
        label="Override the rules"
        description="The booking’s history records which."
      />
    );
  }
  return (
    error &&
    isRefusal(error) &&
    error.message !== refusal?.message && <Text c="dimmed">An override would not help. {explain(error)}</Text>
  );
}
