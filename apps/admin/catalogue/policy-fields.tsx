import { SimpleGrid, Stack } from '@mantine/core';
import { FieldRow, ListField, OptionalFields } from '../ui/field-groups.js';
import {
  InstantField,
  NumberField,
  PercentField,
  SelectField,
  SwitchField,
  TextField,
} from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';

function CancellationFields() {
  const isStock = useField<string>('timing.type').value === 'stock';
  const about = isStock
    ? 'Stock has no start, so what counts is the time since it was bought.'
    : 'With no tiers, a customer gets everything back until the start. Later than every tier, nothing.';
  const hasTiers = !!useField('cancellation').value;
  return (
    <Panel title="Cancellation and changes" about={about}>
      <Stack>
        {(!isStock || hasTiers) && (
          <ListField name="cancellation" noun="tier" fresh={{}}>
            {(path) => (
              <FieldRow>
                <NumberField
                  name={`${path}.hoursBefore`}
                  label="At least this many hours before"
                  allowDecimal
                  required
                />
                <PercentField name={`${path}.refundPercent`} label="Refund" required />
              </FieldRow>
            )}
          </ListField>
        )}
        {isStock ? (
          <NumberField
            key="returns"
            name="returnDays"
            label="Days in which a customer may return it"
            placeholder="No returns"
          />
        ) : (
          <NumberField
            key="moves"
            name="changeCutoffHours"
            label="Hours before the start until which a customer may move it"
            placeholder="While the best refund applies"
            allowDecimal
          />
        )}
      </Stack>
    </Panel>
  );
}

export const PolicyFields = () => (
  <>
    <CancellationFields />
    <Panel title="Approval and waitlist">
      <Stack>
        <OptionalFields
          name="approval"
          label="Needs approval"
          description="The card is only authorised until the owner agrees."
          fresh={{ hours: 24 }}
        >
          <FieldRow>
            <NumberField name="approval.hours" label="Hours to answer" placeholder="24" />
            <TextField name="approval.terms" label="Terms to accept" placeholder="An address or a version" />
          </FieldRow>
        </OptionalFields>
        <OptionalFields
          name="waitlist"
          label="Waitlist"
          description="A time that frees is offered to the next in line."
          fresh={{ depth: 5 }}
        >
          <FieldRow>
            <NumberField name="waitlist.depth" label="Places in the queue" required />
            <NumberField name="waitlist.offerHours" label="Hours to take an offer" placeholder="24" />
            <NumberField name="waitlist.renewalDays" label="Days’ notice to renew" placeholder="5" />
          </FieldRow>
        </OptionalFields>
      </Stack>
    </Panel>
  </>
);

const LIMIT_SCOPES = [
  { value: 'total', label: 'All their bookings' },
  { value: 'upcoming', label: 'Those still to come' },
  { value: 'day', label: 'Those on one day' },
  { value: 'start', label: 'Those with one start' },
];

function LimitScopeField() {
  const isStock = useField<string>('timing.type').value === 'stock';
  const limit = useField<number>('perCustomerLimit').value ?? 0;
  return (
    limit > 0 &&
    !isStock && (
      <SelectField
        name="perCustomerLimitScope"
        label="The limit counts"
        placeholder="All their bookings"
        data={LIMIT_SCOPES}
        clearable
      />
    )
  );
}

export const SalesFields = ({ zone }: { zone: string }) => (
  <Panel title="Selling and serving">
    <Stack>
      <FieldRow>
        <NumberField
          name="holdSeconds"
          label="Minutes that a hold lasts"
          scale={60}
          allowDecimal
          placeholder="15"
        />
        <NumberField
          name="perCustomerLimit"
          label="Most for one customer"
          description="0 is no limit"
          placeholder="0"
          min={-Infinity}
        />
      </FieldRow>
      <LimitScopeField />
      <FieldRow>
        <NumberField name="noticeMinutes" label="Minutes of notice" placeholder="0" />
        <NumberField name="horizonDays" label="Bookable days ahead" placeholder="Any number" />
      </FieldRow>
      <OptionalFields name="salesWindow" label="Sell only between set times" fresh={{}}>
        <FieldRow>
          <InstantField name="salesWindow.opensAt" label="Sales open" zone={zone} />
          <InstantField name="salesWindow.closesAt" label="Sales close" zone={zone} />
        </FieldRow>
      </OptionalFields>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <SwitchField name="walkInOnly" label="Only staff can book it" />
        <SwitchField name="lateEntry" label="Can be booked while it is running" />
        <SwitchField name="onlyEndsOpen" label="Only its start and end need be in opening hours" />
        <SwitchField name="startByClock" label="Start when its time begins" />
        <SwitchField name="completeByClock" label="Complete when its time ends" />
        <SwitchField name="completeWhenPaid" label="Complete when the balance is paid" />
        <SwitchField name="freeWhenFinished" label="Free what is left once it is finished" />
      </SimpleGrid>
    </Stack>
  </Panel>
);
