/** A booking's series: its dates, and what can be done to many of them at once. The booking's own buttons are for this date alone. */
import { Box, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Holdfast, Schemas } from '../../../libs/client/index.js';
import { useOffering } from '../api/catalogue.js';
import { api, at, hasStatus, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Booking, Offering } from '../api/types.js';
import { openForm } from '../ui/dialog.js';
import { TextField } from '../ui/fields.js';
import { formatMoney, plural, sum, words } from '../ui/format.js';
import { Panel, TextLink } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Status } from '../ui/status.js';
import { Rows } from '../ui/table.js';
import { formatSpan } from '../ui/time.js';
import { AsCustomerField, NOT_AS_CUSTOMER } from './as-customer-field.js';
import { givenBack, sentences } from './outcome.js';
import { overriddenIn, overrideNote } from './override.js';
import { Preview, type Question, requireSeen } from './preview.js';
import { resourceFor } from './resource-field.js';
import { hasTime, type Placing, requireTime, WhenFields, whenFor } from './when-fields.js';

type Series = Schemas['Series'];

const readSeries = (id: string) => unwrap(api.GET('/v1/series/{id}', at(id)));

export function SeriesPanel({ booking, canChange }: { booking: Booking; canChange: boolean }) {
  const query = useGet('/v1/series/{id}', { path: { id: booking.seriesId! } });
  const { bookings = [], total, balance } = query.data ?? {};
  const about = sentences(
    bookings.length &&
      `This is date ${bookings.findIndex(({ id }) => id === booking.id) + 1} of ${bookings.length}.`,
    total && `Together they cost ${formatMoney(total)}.`,
    balance?.amount && `${formatMoney(balance)} is left to pay.`,
  );
  // An owner can see a series only if every date of it is theirs.
  if (query.error && hasStatus(query.error, 404)) return null;
  return (
    <Panel title="Series" about={about} flush>
      <Loaded query={query}>
        {(series) => (
          <>
            {canChange && <SeriesActions series={series} booking={booking} />}
            <Box mah={324} style={{ overflowY: 'auto' }}>
              <Rows
                rows={series.bookings}
                columns={{
                  Date: (date) =>
                    date.id === booking.id ? (
                      <Text fw={650}>{formatSpan(date, date.timeZone)}</Text>
                    ) : (
                      <TextLink to={`/bookings/${date.id}`}>{formatSpan(date, date.timeZone)}</TextLink>
                    ),
                  Status: ({ stage }) => <Status of={stage} />,
                  'To pay': ({ balance }) => (balance?.amount ? formatMoney(balance) : null),
                }}
              />
            </Box>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function SeriesActions({ series, booking }: { series: Series; booking: Booking }) {
  const offering = useOffering(booking.offeringId).data;
  const someCan = (action: Booking['actions'][number]) =>
    series.bookings.some(({ actions }) => actions.includes(action));
  const hasLater = series.bookings.some(
    ({ startsAt, actions }) => startsAt! > booking.startsAt! && actions.includes('cancel'),
  );
  const isOpen = hasLater && booking.actions.includes('cancel');
  const buttons = {
    'Confirm all': someCan('confirm') && (() => openConfirm(series)),
    'Take cash for all': someCan('cash') && (() => openCash(series)),
    'Move from here on': isOpen && offering && (() => openMoveFrom(booking, offering)),
    'Cancel from here on': isOpen && (() => openCancelFrom(booking)),
  };
  return (
    <Group gap={6} px="md" pb="xs">
      {Object.entries(buttons).map(
        ([label, open]) =>
          open && (
            <Button key={label} variant="default" size="xs" onClick={open}>
              {label}
            </Button>
          ),
      )}
    </Group>
  );
}

const leftToPay = ({ balance }: Series) => !!balance?.amount && `${formatMoney(balance)} is left to pay.`;

const confirmedIn = ({ bookings }: Series) =>
  `The series has ${plural(bookings.filter(({ status }) => status === 'confirmed').length, 'confirmed date')}.`;

const openConfirm = ({ id, balance }: Series) =>
  openForm({
    title: 'Confirm every date',
    label: 'Confirm series',
    initial: { payLater: true },
    submit: (body, api) => unwrap(api.POST('/v1/series/{id}/confirm', { ...at(id), body })),
    done: (series) => sentences(confirmedIn(series), leftToPay(series)),
    children: (
      <Text>
        {balance?.amount
          ? `${formatMoney(balance)} will be left to pay, at once or date by date.`
          : 'Nothing is due.'}
      </Text>
    ),
  });

/** The service refuses the amount if it is no longer what is owed. */
const openCash = ({ id, balance }: Series) =>
  openForm<{ reference?: string }, Series>({
    title: 'Record one payment for the series',
    label: 'Record payment',
    initial: {},
    submit: (body, api) =>
      unwrap(api.POST('/v1/series/{id}/cash', { ...at(id), body: { ...body, amount: balance!.amount } })),
    done: (series) => sentences(`${formatMoney(balance)} was paid.`, confirmedIn(series)),
    children: (
      <>
        <Text>{formatMoney(balance)} is owed, and is paid in full.</Text>
        <TextField
          name="reference"
          label="Receipt number"
          description="It stays in the log, so leave names out."
        />
      </>
    ),
  });

const placeOf = ({ status, startsAt, endsAt, resourceIds }: Booking) =>
  [status, startsAt, endsAt, ...resourceIds].join();

function difference(before: Series, after: Series) {
  const was = ({ id }: Booking) => before.bookings.find((each) => each.id === id)!;
  const changed = after.bookings.filter((date) => placeOf(date) !== placeOf(was(date)));
  const back = sum(after.bookings.map((date) => givenBack(was(date), date)));
  return { changed, back: back > 0 && formatMoney({ ...after.total!, amount: back }) };
}

interface ChangeFrom<Body> {
  verb: 'move' | 'cancel';
  initial: Body;
  /** The part of the form that bears on the outcome, once that is filled in. */
  previewOf: (body: Body) => Body | undefined;
  send: (
    body: Body,
    params: { path: { id: string }; query?: { dryRun: true } },
    api: Holdfast,
  ) => Promise<Series>;
  fields: ReactNode;
}

/** It shows the dates and the money first, and stops if they are no longer what staff saw. */
function openChangeFrom<Body extends object>(
  booking: Booking,
  { verb, initial, previewOf, send, fields }: ChangeFrom<Body>,
) {
  const path = { id: booking.seriesId! };
  const done = verb === 'move' ? 'moved' : 'cancelled';
  let before: Series;

  const tryOut = (body: Body) => send(body, { path, query: { dryRun: true } }, api);
  const tryOverride = async (body: Body) =>
    overriddenIn((await tryOut({ ...body, override: true })).bookings);

  function questionOf(body: Body): Question | undefined {
    const part = previewOf(body);
    return (
      part && {
        about: [verb, booking.id, part],
        tryOverride: verb === 'move' ? () => tryOverride(part) : undefined,
        async ask() {
          before = await readSeries(path.id);
          const after = await tryOut(part);
          const { changed, back } = difference(before, after);
          return {
            words: sentences(
              `${plural(changed.length, 'date')} will be ${done}.`,
              before.total?.amount !== after.total?.amount &&
                `The total goes from ${formatMoney(before.total)} to ${formatMoney(after.total)}.`,
              back
                ? `${back} will be refunded.`
                : verb === 'cancel' && after.total && 'Nothing will be refunded.',
              verb === 'move' && overrideNote(overriddenIn(changed)),
            ),
            dates: changed.map((date) => ({ when: formatSpan(date, date.timeZone), note: '' })),
          };
        },
      }
    );
  }

  openForm({
    title: `${words(verb)} this date and all later ones`,
    label: `${words(verb)} dates`,
    danger: verb === 'cancel',
    initial,
    async submit(body, api, isRepeat) {
      if (!isRepeat) await requireSeen(questionOf(body));
      return send(body, { path }, api);
    },
    done(after) {
      const { changed, back } = difference(before, after);
      return sentences(
        `${plural(changed.length, 'date')} ${done}.`,
        back && `${back} goes back to the customer.`,
        leftToPay(after),
      );
    },
    children(body) {
      const question = questionOf(body);
      return (
        <>
          {fields}
          {question && <Preview question={question} />}
        </>
      );
    },
  });
}

const openCancelFrom = (booking: Booking) =>
  openChangeFrom<{ reason?: string; asCustomer?: boolean }>(booking, {
    verb: 'cancel',
    initial: NOT_AS_CUSTOMER,
    previewOf: ({ asCustomer }) => ({ asCustomer }),
    send: (body, params, api) =>
      unwrap(api.POST('/v1/series/{id}/cancel', { params, body: { ...body, fromBookingId: booking.id } })),
    fields: (
      <>
        <TextField name="reason" label="Reason" />
        <AsCustomerField
          label="The customer asked to cancel"
          effect="Then the cancellation policy sets each date’s refund."
          otherwise="Otherwise all that was paid goes back."
        />
      </>
    ),
  });

function openMoveFrom(booking: Booking, offering: Offering) {
  const { id: fromBookingId, startsAt, endsAt, checkIn, checkOut } = booking;
  openChangeFrom<Placing & { asCustomer?: boolean }>(booking, {
    verb: 'move',
    initial: { startsAt: startsAt!, endsAt: endsAt!, checkIn, checkOut, ...NOT_AS_CUSTOMER },
    previewOf: (draft) => (hasTime(offering, draft) ? draft : undefined),
    send(draft, params, api) {
      requireTime(offering, draft);
      const { asCustomer, override } = draft;
      const resourceId = resourceFor(offering, draft.resourceId);
      const body = {
        ...whenFor(offering, draft),
        fromBookingId,
        resourceId,
        asCustomer,
        override,
        walkIn: true,
      };
      return unwrap(api.POST('/v1/series/{id}/move', { params, body }));
    },
    fields: (
      <>
        <Text c="dimmed">Choose this date’s new time. Each later date moves by as much.</Text>
        <WhenFields offeringId={offering.id} bookingId={booking.id} walkIn />
        {booking.total && (
          <AsCustomerField
            label="The customer asked for this"
            effect="Then they pay today’s price for the new times, and cancelling costs them no less."
          />
        )}
      </>
    ),
  });
}
