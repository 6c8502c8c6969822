import { Alert, Button, Grid, Group, Stack, Text } from '@mantine/core';
import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { Holdfast } from '../../../libs/client/index.js';
import { choicesOf, useOfferings } from '../api/catalogue.js';
import { api } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import type { Booking, Offering, When } from '../api/types.js';
import { type Answered, AnswerFields, answersFor, askedOf } from '../bookings/answer-fields.js';
import { Stage } from '../bookings/booking-columns.js';
import { onlyOne } from '../bookings/offering-fields.js';
import { type Party, PartyFields, partyFor, requireParty } from '../bookings/party-fields.js';
import { PriceLines } from '../bookings/price-lines.js';
import { requireTime, WhenFields, whenFor } from '../bookings/when-fields.js';
import { useAction } from '../ui/action.js';
import { FieldRow } from '../ui/field-groups.js';
import { SelectField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { formatMoney } from '../ui/format.js';
import { OfferingName } from '../ui/names.js';
import { Facts, Page, Panel, TextLink } from '../ui/page.js';
import { Empty, Loaded, Loading } from '../ui/states.js';
import { formatSpan } from '../ui/time.js';
import { Inbox } from './inbox.js';
import { PromoCodeEntry } from './promo-code.js';
import { type Card, hold, pay } from './shop.js';

export default function Storefront() {
  const offerings = useOfferings()?.filter(({ onSale, walkInOnly }) => onSale && !walkInOnly);
  const [bookingId, setBookingId] = useState<string>();
  return (
    <Page
      title="Example storefront"
      about="Buy as a customer would. No money moves and no mail leaves. The code is in apps/admin/storefront."
    >
      <Grid>
        <Grid.Col span={{ base: 12, md: 6 }}>
          {bookingId ? (
            <Checkout id={bookingId} onRestart={() => setBookingId(undefined)} />
          ) : (
            <Panel title="Pick a time">
              {offerings ? (
                <Choose offerings={offerings} onHeld={({ id }) => setBookingId(id)} />
              ) : (
                <Loading />
              )}
            </Panel>
          )}
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 6 }}>
          <Inbox />
        </Grid.Col>
      </Grid>
    </Page>
  );
}

type Order = When & Party & Answered & { offeringId?: string; name: string; email: string };

/** A real shop has its own accounts, and sends their ids. */
const accounts: Record<string, string> = {};

function Choose({ offerings, onHeld }: { offerings: Offering[]; onHeld: (booking: Booking) => void }) {
  if (!offerings.length) {
    return (
      <Empty title="Nothing is on sale yet">
        <TextLink to="/offerings/edit">Create an offering</TextLink>
      </Empty>
    );
  }
  const offeringOf = ({ offeringId }: Order) => offerings.find(({ id }) => id === offeringId);
  function submit(order: Order, api: Holdfast) {
    const { name, email } = order;
    const offering = offeringOf(order)!;
    requireParty(offering, order);
    requireTime(offering, order);
    return hold(
      api,
      (accounts[email.toLowerCase()] ??= `shopper-${nanoid(8)}`),
      { name, email },
      {
        offeringId: offering.id,
        ...partyFor(offering, order),
        ...whenFor(offering, order),
        answers: answersFor(askedOf(offering, order), order),
      },
    );
  }
  return (
    <Form
      initial={{
        offeringId: onlyOne(offerings),
        quantity: 1,
        ticketCounts: {},
        answers: {},
        name: 'Test Customer',
        email: 'customer@example.com',
      }}
      label="Hold it"
      disposable
      submit={submit}
      onDone={onHeld}
    >
      {(order: Order) => (
        <>
          <SelectField name="offeringId" label="Offering" data={choicesOf(offerings)} required />
          {order.offeringId && <PartyFields offering={offeringOf(order)!} />}
          {order.offeringId && <WhenFields offeringId={order.offeringId} asCustomer />}
          <FieldRow>
            <TextField name="name" label="Your name" required />
            <TextField name="email" label="Your email" type="email" required />
          </FieldRow>
          {order.offeringId && (
            <AnswerFields key={order.offeringId} asked={askedOf(offeringOf(order)!, order)} asCustomer />
          )}
        </>
      )}
    </Form>
  );
}

function Checkout({ id, onRestart }: { id: string; onRestart: () => void }) {
  // The booking is the truth, not the answer to the payment: read it until it changes.
  const query = useGet('/v1/bookings/{id}', { path: { id } }, { refetchInterval: 1_000 });
  // Each card is a new attempt. A cart has one payment however often it is checked out.
  const { mutate, data, isPending } = useAction((card: Card) => pay(api, query.data!, card));
  return (
    <Panel title="Your booking">
      <Loaded query={query}>
        {(booking) => (
          <Stack>
            <Stage booking={booking} />
            <Facts
              of={{
                Offering: <OfferingName id={booking.offeringId} />,
                When: formatSpan(booking, booking.timeZone),
                Reference: <TextLink to={`/bookings/${id}`}>{booking.reference}</TextLink>,
              }}
            />
            <div>
              <PriceLines bill={booking} />
              <Facts of={{ Total: <b>{formatMoney(booking.total)}</b> }} />
            </div>
            {booking.stage === 'awaiting_payment' && (
              <>
                {/* Once a card has been tried, the checkout has fixed the price. */}
                {booking.total && !data && <PromoCodeEntry booking={booking} />}
                {booking.approval?.terms && (
                  <Text c="dimmed">By going on you accept {booking.approval.terms}.</Text>
                )}
                {data?.declined && (
                  <Alert color="red">The card was declined. The time is still held, so try another.</Alert>
                )}
                <Group gap="xs">
                  <Button loading={isPending} onClick={() => mutate('pm_card_visa')}>
                    {booking.dueUpFront?.amount ? `Pay ${formatMoney(booking.dueUpFront)}` : 'Book it'}
                  </Button>
                  {!!booking.dueUpFront?.amount && (
                    <Button
                      variant="default"
                      disabled={isPending}
                      onClick={() => mutate('pm_card_chargeDeclined')}
                    >
                      Try a card that is declined
                    </Button>
                  )}
                </Group>
              </>
            )}
            <Button variant="subtle" w="fit-content" onClick={onRestart}>
              Start again
            </Button>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
