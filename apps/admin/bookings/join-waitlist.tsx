import { Button } from '@mantine/core';
import { useState } from 'react';
import { unwrap } from '../api/client.js';
import { useAll } from '../api/hooks.js';
import type { Offering, When } from '../api/types.js';
import { ADDS, closeDialog, openDialog } from '../ui/dialog.js';
import { SwitchField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { TextLink } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { CustomerFields, customerSaver, type Who } from './customer-fields.js';
import { OfferingFields, onlyOne } from './offering-fields.js';
import { type Party, partyFor, requireParty } from './party-fields.js';
import { requireTime, whenFor } from './when-fields.js';

interface Draft extends When, Who, Party {
  offeringId?: string;
  message?: string;
  behindOccupant?: boolean;
}

export const JoinWaitlistButton = () => (
  <Button
    {...ADDS}
    onClick={() => openDialog({ title: 'Add to the waitlist', size: 560, children: <JoinWaitlist /> })}
  >
    Add someone
  </Button>
);

function JoinWaitlist() {
  return (
    <Loaded query={useAll('/v1/offerings', { query: { active: true } })}>
      {(all) => {
        const offerings = all.filter(({ waitlist }) => waitlist);
        return offerings.length ? (
          <EntryForm offerings={offerings} />
        ) : (
          <Empty title="No offering has a waitlist">
            <TextLink to="/offerings">Turn one on</TextLink>
          </Empty>
        );
      }}
    </Loaded>
  );
}

const hasOccupants = (offering?: Offering) =>
  offering?.timing.type === 'nights' || offering?.timing.type === 'range';

function EntryForm({ offerings }: { offerings: Offering[] }) {
  const [customerIdOf] = useState(customerSaver);
  const offeringOf = ({ offeringId }: Draft) => offerings.find(({ id }) => id === offeringId);
  const initial: Draft = { offeringId: onlyOne(offerings), quantity: 1, ticketCounts: {} };
  return (
    <Form
      initial={initial}
      label="Add to waitlist"
      submit={async (draft, api) => {
        const offering = offeringOf(draft)!;
        requireParty(offering, draft);
        requireTime(offering, draft);
        const body = {
          offeringId: offering.id,
          customerId: await customerIdOf(draft),
          ...partyFor(offering, draft),
          message: draft.message,
          behindOccupant: hasOccupants(offering) && draft.behindOccupant,
          ...whenFor(offering, draft),
        };
        await unwrap(api.POST('/v1/waitlist', { body }));
        return draft.name;
      }}
      done={(name) => `${name} is on the waitlist`}
      onCancel={closeDialog}
      onDone={closeDialog}
    >
      {(draft) => (
        <>
          <OfferingFields offerings={offerings} />
          <CustomerFields />
          <TextField name="message" label="Message" />
          {hasOccupants(offeringOf(draft)) && (
            <SwitchField
              name="behindOccupant"
              label="Queue behind the stay that is running now"
              description="Its occupant may renew first."
            />
          )}
        </>
      )}
    </Form>
  );
}
