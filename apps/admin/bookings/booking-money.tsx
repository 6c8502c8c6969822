import { Button, Group } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import { useOffering } from '../api/catalogue.js';
import { unwrap } from '../api/client.js';
import { usePages } from '../api/hooks.js';
import type { Booking, Money, Offering } from '../api/types.js';
import { paymentColumns } from '../payments/payment-columns.js';
import { MoneyField, TextField } from '../ui/fields.js';
import { formatMoney } from '../ui/format.js';
import { Facts, Panel } from '../ui/page.js';
import { PagedPanel } from '../ui/table.js';
import { type AddOnCounts, AddOnFields, addOnsOf, chosenAddOns } from './add-on-fields.js';
import { openChange } from './change-form.js';
import { sentences } from './outcome.js';
import { PriceLines, taxFacts } from './price-lines.js';

const ifAny = (money?: Money | null) => !!money?.amount && formatMoney(money);

export function Account({ booking, canChange }: { booking: Booking; canChange: boolean }) {
  const { total, paid, refunded, refunding, disputed, lost, balance, addOns } = booking;
  const freeAddOns = addOns.flatMap(({ name, quantity, amount }) => (amount ? [] : `${quantity} × ${name}`));
  return (
    <Panel title="Money">
      <PriceLines bill={booking} />
      <Facts
        of={{
          'Free add-ons': freeAddOns.join(', '),
          Total: <b>{formatMoney(total)}</b>,
          ...taxFacts(booking),
          'Agreed because': booking.agreedReason,
          Paid: paid && formatMoney(paid),
          Refunded: ifAny(refunded),
          'Being refunded': ifAny(refunding),
          Disputed: ifAny(disputed),
          'Lost in a dispute': ifAny(lost),
          'To pay': !!balance?.amount && <b>{formatMoney(balance)}</b>,
        }}
      />
      {canChange && <MoneyActions booking={booking} />}
    </Panel>
  );
}

const openCash = (booking: Booking) =>
  openChange<{ amount?: number; reference?: string }>(booking, {
    title: 'Record a payment made in person',
    label: 'Record payment',
    initial: { amount: booking.balance!.amount },
    blame: { payment_required: 'amount' },
    send: (body, { path, header }, api) =>
      unwrap(api.POST('/v1/bookings/{id}/cash', { params: { path, header }, body })),
    fields: ({ balance, dueUpFront }) => (
      <>
        <MoneyField
          name="amount"
          label="Amount"
          description={sentences(
            `${formatMoney(balance)} is owed.`,
            dueUpFront?.amount && `It takes ${formatMoney(dueUpFront)} to confirm the booking.`,
          )}
          currency={balance!.currency}
          required
        />
        <TextField
          name="reference"
          label="Receipt number"
          description="It stays in the log, so leave names out."
        />
      </>
    ),
  });

const openRefund = (booking: Booking) =>
  openChange<{ amount?: number; reason?: string }>(booking, {
    title: 'Give money back',
    label: 'Make refund',
    initial: {},
    blame: { refund_too_large: 'amount' },
    danger: true,
    send: (body, { path, header }, api) =>
      unwrap(api.POST('/v1/bookings/{id}/refund', { params: { path, header }, body })),
    fields: ({ refundable }) => (
      <>
        <MoneyField
          name="amount"
          label="Amount"
          description={`Up to ${formatMoney(refundable)}. The booking stays as it is.`}
          currency={refundable!.currency}
          required
        />
        <TextField name="reason" label="Reason" description="Only staff see it, in the history." />
      </>
    ),
  });

const openWaive = (booking: Booking) =>
  openChange<{ amount?: number; reason?: string }>(booking, {
    title: 'Waive the balance',
    label: 'Waive',
    initial: { amount: booking.balance!.amount },
    previewOf: ({ amount }) => (amount ? { amount } : undefined),
    send: ({ amount, reason = 'Not given yet' }, params, api) =>
      unwrap(api.POST('/v1/bookings/{id}/waive', { params, body: { amount, reason } })),
    fields: ({ balance }) => (
      <>
        <MoneyField
          name="amount"
          label="Amount"
          description={`${formatMoney(balance)} is owed.`}
          currency={balance!.currency}
          required
        />
        <TextField name="reason" label="Reason" description="Only staff see it." required />
      </>
    ),
  });

function openAddOns(booking: Booking, offering?: Offering) {
  const addOns = addOnsOf(booking, offering?.addOns);
  openChange<{ addOnCounts: AddOnCounts }>(booking, {
    title: 'Edit add-ons',
    label: 'Save',
    initial: { addOnCounts: addOns.map(({ quantity }) => quantity) },
    previewOf: (body) => body,
    send: ({ addOnCounts }, params, api) =>
      unwrap(
        api.PUT('/v1/bookings/{id}/add-ons', { params, body: { addOns: chosenAddOns(addOns, addOnCounts) } }),
      ),
    fields: ({ total }) => <AddOnFields addOns={addOns} currency={total!.currency} begun />,
  });
}

function MoneyActions({ booking }: { booking: Booking }) {
  const { data: offering, isPending } = useOffering(booking.offeringId);
  const buttons = [
    {
      action: 'add-ons',
      label: 'Edit add-ons',
      open: isPending ? undefined : () => openAddOns(booking, offering),
    },
    { action: 'waive', label: 'Waive balance', open: () => openWaive(booking) },
    { action: 'cash', label: 'Take cash', open: () => openCash(booking) },
    { action: 'refund', label: 'Refund', open: () => openRefund(booking) },
  ] as const;
  const offered = buttons.filter(({ action }) => booking.actions.includes(action));
  if (!offered.length) return null;
  return (
    <Group gap={6} mt="md" justify="flex-end">
      {offered.map(({ label, open }) => (
        <Button key={label} variant="default" size="xs" disabled={!open} onClick={open}>
          {label}
        </Button>
      ))}
    </Group>
  );
}

export function BookingPayments({ booking: { cartId, timeZone } }: { booking: Booking }) {
  const { For, ...columns } = paymentColumns(timeZone);
  return (
    <PagedPanel
      title="Payments"
      about="For every booking in the same cart."
      pages={usePages('/v1/payments', { query: { cartId } })}
      columns={columns}
      empty={{ icon: IconCreditCard, title: 'Nothing has been paid' }}
    />
  );
}
