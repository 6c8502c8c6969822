import { Button, Text } from '@mantine/core';
import { useOffering } from '../api/catalogue.js';
import { unwrap } from '../api/client.js';
import type { Booking, Offering, Sent } from '../api/types.js';
import { MoneyField, NumberField, SelectField, SwitchField, TextField } from '../ui/fields.js';
import { formatMoney, plural } from '../ui/format.js';
import { formatSpan } from '../ui/time.js';
import { AsCustomerField, NOT_AS_CUSTOMER } from './as-customer-field.js';
import { openEdit, openReduce } from './amend.js';
import { type Change, openChange } from './change-form.js';
import { CustomerFields, customerSaver, type Who } from './customer-fields.js';
import { openMove } from './move.js';
import { presentIn } from './outcome.js';

/** Those to do with money have their buttons beside the money. */
type Action = Exclude<Booking['actions'][number], 'pay-balance' | 'cash' | 'refund' | 'add-ons' | 'waive'>;

type BodyOf<Name extends Action> = Partial<Sent<`/v1/bookings/{id}/${Name}`, 'post'>>;

/** Opens the dialog of an action whose form is its request's body. */
function ask<Name extends Action>(
  booking: Booking,
  action: Name,
  change: Omit<Change<BodyOf<Name>>, 'title' | 'send' | 'initial'> & { initial?: BodyOf<Name> },
) {
  openChange(booking, {
    title: LABELS[action],
    initial: {},
    send(body, params, api) {
      const post = api.POST as (path: string, init: object) => Parameters<typeof unwrap<Booking>>[0];
      return unwrap(post(`/v1/bookings/{id}/${action}`, { params, body }));
    },
    ...change,
  });
}

export const LABELS: Record<Action, string> = {
  confirm: 'Confirm',
  submit: 'Ask for approval',
  approve: 'Approve',
  decline: 'Decline',
  extend: 'Extend hold',
  move: 'Move',
  edit: 'Edit',
  start: 'Start',
  complete: 'Complete',
  'end-early': 'End early',
  'no-show': 'No-show',
  undo: 'Undo',
  open: 'Set places',
  join: 'Add participant',
  leave: 'Remove participant',
  reduce: 'Cancel a part',
  cancel: 'Cancel',
};

const UNDONE: Partial<Record<Booking['status'], string>> = {
  in_service: 'start',
  completed: 'completion',
  no_show: 'no-show',
};

const LeftToPay = ({ booking: { balance } }: { booking: Booking }) => (
  <Text>{balance?.amount ? `${formatMoney(balance)} will be left to pay later.` : 'Nothing is due.'}</Text>
);

interface Context {
  offering?: Offering;
  nameOf: (id: string) => string;
}

const DIALOGS: Record<Action, (booking: Booking, context: Context) => void> = {
  confirm: (booking) =>
    ask(booking, 'confirm', {
      label: 'Confirm booking',
      initial: { payLater: true },
      fields: (current) => <LeftToPay booking={current} />,
    }),
  submit: (booking) =>
    ask(booking, 'submit', {
      label: 'Send request',
      initial: { payLater: true },
      fields: (current) => (
        <>
          <Text>The time stays held until it is approved or declined.</Text>
          <LeftToPay booking={current} />
          {current.approval?.terms && (
            <SwitchField
              name="acceptTerms"
              label="The customer accepts the terms"
              description={current.approval.terms}
              required
            />
          )}
        </>
      ),
    }),
  approve: (booking) =>
    ask(booking, 'approve', {
      label: 'Approve request',
      fields: ({ dueUpFront }) => (
        <Text>
          {dueUpFront?.amount
            ? `${formatMoney(dueUpFront)} is due. If the customer has authorised it on a card, it is taken now.`
            : 'Nothing is charged now.'}
        </Text>
      ),
    }),
  decline: (booking) =>
    ask(booking, 'decline', {
      label: 'Decline request',
      danger: true,
      fields: () => (
        <TextField name="reason" label="Reason" description="The time is freed, and nothing is charged." />
      ),
    }),
  extend: (booking) =>
    ask(booking, 'extend', {
      label: 'Extend',
      initial: { seconds: 900 },
      fields: () => <NumberField name="seconds" label="Minutes to add" scale={60} min={1} required />,
    }),
  move: (booking, { offering }) => openMove(booking, offering),
  edit: (booking, { offering }) => openEdit(booking, offering),
  reduce: openReduce,
  undo: (booking) =>
    ask(booking, 'undo', {
      label: `Undo the ${UNDONE[booking.status]}`,
      fields: ({ refunded, refunding }) => (
        <Text>
          The booking goes back to how it was before, with all of its time.
          {!!(refunded?.amount || refunding?.amount) && ' What was refunded stays refunded.'}
        </Text>
      ),
    }),
  open: (booking) =>
    ask(booking, 'open', {
      label: 'Save',
      initial: { fillTarget: booking.fillTarget ?? undefined },
      fields: (current) => (
        <NumberField
          name="fillTarget"
          label="Places to fill"
          description={`It has ${plural(presentIn(current).length, 'participant')}. Empty: no target.`}
        />
      ),
    }),
  join(booking) {
    const customerIdOf = customerSaver();
    openChange<Who & { share?: number }>(booking, {
      title: LABELS.join,
      label: 'Add',
      initial: {},
      send: async ({ share, ...who }, { path, header }, api) =>
        unwrap(
          api.POST('/v1/bookings/{id}/join', {
            params: { path, header },
            body: { share, customerId: await customerIdOf(who) },
          }),
        ),
      fields: ({ total }) => (
        <>
          <CustomerFields />
          {total && <MoneyField name="share" label="Their share" currency={total.currency} />}
        </>
      ),
    });
  },
  leave: (booking, { nameOf }) =>
    ask(booking, 'leave', {
      label: 'Remove',
      fields: (current) => (
        <SelectField
          name="customerId"
          label="Participant"
          required
          data={presentIn(current).map(({ customerId }) => ({
            value: customerId,
            label: nameOf(customerId),
          }))}
        />
      ),
    }),
  start: (booking) =>
    ask(booking, 'start', {
      label: 'Start service',
      fields: (current) => (
        <Text>
          It is set for {formatSpan(current, current.timeZone)}. Once started, it can no longer be cancelled.
        </Text>
      ),
    }),
  complete: (booking) =>
    ask(booking, 'complete', {
      label: 'Complete booking',
      fields: () => <Text>It is marked as done, and can then no longer be moved or cancelled.</Text>,
    }),
  'end-early': (booking) =>
    ask(booking, 'end-early', {
      label: 'End now',
      blame: { refund_too_large: 'refundAmount' },
      danger: true,
      previewOf: (body) => body,
      fields: ({ refundable, actions }) => (
        <>
          <Text>The rest of its time goes back on sale.</Text>
          {!!refundable?.amount && actions.includes('refund') && (
            <MoneyField
              name="refundAmount"
              label="Refund"
              placeholder="None"
              description={`Up to ${formatMoney(refundable)}.`}
              currency={refundable.currency}
            />
          )}
        </>
      ),
    }),
  'no-show': (booking) =>
    ask(booking, 'no-show', {
      label: 'Mark as no-show',
      danger: true,
      fields: ({ refundable }) => (
        <Text>
          {!!refundable?.amount && `The ${formatMoney(refundable)} that was paid is kept. `}The booking is
          marked as missed.
        </Text>
      ),
    }),
  cancel: (booking) =>
    ask(booking, 'cancel', {
      label: 'Cancel booking',
      danger: true,
      initial: NOT_AS_CUSTOMER,
      previewOf: ({ asCustomer }) => ({ asCustomer }),
      fields: () => (
        <>
          <TextField name="reason" label="Reason" />
          <AsCustomerField
            label="The customer asked to cancel"
            effect="Then the cancellation policy sets the refund."
            otherwise="Otherwise all that was paid goes back."
          />
        </>
      ),
    }),
};

const NEXT_STEPS: Action[] = ['confirm', 'submit', 'approve', 'complete'];

const ORDER = [...new Set([...NEXT_STEPS, ...(Object.keys(LABELS) as Action[])])];

/** Exactly what the service says that this key can do with the booking now. */
export function BookingActions({ booking, nameOf }: { booking: Booking; nameOf: Context['nameOf'] }) {
  const { data: offering, isPending } = useOffering(booking.offeringId);
  return ORDER.filter((action) => booking.actions.includes(action)).map((action) => (
    <Button
      key={action}
      size="xs"
      variant={NEXT_STEPS.includes(action) ? 'filled' : 'default'}
      c={action === 'cancel' || action === 'decline' ? 'var(--mantine-color-error)' : undefined}
      disabled={(action === 'move' || action === 'edit') && isPending}
      onClick={() => DIALOGS[action](booking, { offering, nameOf })}
    >
      {LABELS[action]}
    </Button>
  ));
}
