import { Button } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { useAll } from '../api/hooks.js';
import { useMay } from '../api/session.js';
import type { Offering, When } from '../api/types.js';
import { ADDS, closeDialog, openDialog } from '../ui/dialog.js';
import { SwitchField, TextField } from '../ui/fields.js';
import { Form, useField } from '../ui/form.js';
import { TextLink } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { type AddOnCounts, AddOnFields } from './add-on-fields.js';
import { AgreedTotalFields } from './agreed-total-fields.js';
import { AnswerFields, askedOf } from './answer-fields.js';
import { bookingSender, type Draft, quoteFor } from './book.js';
import { CustomerFields } from './customer-fields.js';
import { OfferingFields, onlyOne } from './offering-fields.js';
import { Preview } from './preview.js';
import { canRepeat, NOT_REPEATING, RepeatFields } from './repeat.js';
import { PromoCodeField } from './promo-code-field.js';

/** Where on the calendar the form was opened. */
interface Start {
  resourceId?: string;
  when?: When;
}

export const openNewBooking = (start: Start = {}) =>
  openDialog({ title: 'New booking', size: 560, children: <NewBooking {...start} /> });

export const NewBookingButton = () =>
  useMay('bookings.sell') && (
    <Button {...ADDS} onClick={() => openNewBooking()}>
      New booking
    </Button>
  );

function NewBooking(start: Start) {
  return (
    <Loaded query={useAll('/v1/offerings', { query: { resourceId: start.resourceId, active: true } })}>
      {(offerings) =>
        offerings.length ? (
          <BookingForm offerings={offerings} {...start} />
        ) : (
          <Empty title="Nothing is on sale here yet">
            <TextLink to="/offerings/edit">Create an offering</TextLink>
          </Empty>
        )
      }
    </Loaded>
  );
}

function BookingForm({ offerings, resourceId, when }: Start & { offerings: Offering[] }) {
  const navigate = useNavigate();
  const [book] = useState(() => bookingSender(!!resourceId));
  const offeringOf = ({ offeringId }: Draft) => offerings.find(({ id }) => id === offeringId);
  const initial: Draft = {
    offeringId: onlyOne(offerings),
    resourceId,
    quantity: 1,
    confirm: true,
    ticketCounts: {},
    addOnCounts: {},
    answers: {},
    ...NOT_REPEATING,
    ...when,
  };
  return (
    <Form
      initial={initial}
      label="Book"
      submit={(draft, api, isRepeat) => book(offeringOf(draft)!, draft, api, isRepeat)}
      done={({ outcome }) => outcome}
      onCancel={closeDialog}
      onDone={({ id }) => {
        closeDialog();
        if (!resourceId) void navigate(`/bookings/${id}`);
      }}
    >
      {(draft) => {
        const offering = offeringOf(draft);
        const quote = offering && quoteFor(offering, draft);
        return (
          <>
            <Fields offerings={offerings} chosen={offering} clicked={when?.startsAt} />
            {offering && <AnswerFields key={offering.id} asked={askedOf(offering, draft)} />}
            {quote && <Preview question={quote} />}
          </>
        );
      }}
    </Form>
  );
}

function Fields({
  offerings,
  chosen,
  clicked,
}: {
  offerings: Offering[];
  chosen?: Offering;
  clicked?: string;
}) {
  const counts = useField<AddOnCounts>('addOnCounts');
  const accepted = useField<boolean>('acceptTerms');
  const answers = useField('answers');
  const agreed = useField('agreedTotal');
  const { addOns, price, approval } = chosen ?? {};
  function forgetChoices() {
    counts.set({});
    answers.set({});
    accepted.set(undefined);
    agreed.set(undefined);
  }
  return (
    <>
      <OfferingFields offerings={offerings} onChange={forgetChoices} clicked={clicked} walkIn />
      {chosen && canRepeat(chosen) && <RepeatFields />}
      {addOns && <AddOnFields key={chosen!.id} addOns={addOns} currency={price!.currency} />}
      <CustomerFields />
      <TextField name="note" label="Note" />
      {price && <PromoCodeField />}
      {price && <AgreedTotalFields key={`agreed ${chosen!.id}`} currency={price.currency} />}
      {approval?.terms && (
        <SwitchField
          name="acceptTerms"
          label="The customer accepts the terms"
          description={approval.terms}
          required
        />
      )}
      <SwitchField
        name="confirm"
        label={approval ? 'Approve and confirm now' : 'Confirm now'}
        description={`Anything due is paid later. Turned off, ${approval ? 'it waits for approval' : 'the time is only held'}.`}
      />
    </>
  );
}
