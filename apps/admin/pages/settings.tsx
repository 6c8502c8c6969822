import { Stack } from '@mantine/core';
import { useState } from 'react';
import { useOwners } from '../api/catalogue.js';
import { api, at } from '../api/client.js';
import { useMay, useSettings } from '../api/session.js';
import type { Answer } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { EditForm } from '../ui/edit-form.js';
import { FieldRow } from '../ui/field-groups.js';
import { SwitchField, TextField } from '../ui/fields.js';
import { Page, Panel } from '../ui/page.js';
import { askBeforeLosing } from '../ui/unsaved.js';
import { ZoneField } from '../ui/zone-field.js';

type Rules = Omit<Answer<'/v1/settings'>, 'effectiveTimeZone'>;

export default function Settings() {
  const canManage = useMay('business.manage');
  const { timeZone, effectiveTimeZone } = useSettings();
  return (
    <Page title="Settings" about="Rules for the whole business.">
      <Stack maw={720}>
        <Panel title="Selling">
          <EditForm<Rules, Rules>
            label="Save settings"
            done="The settings were saved"
            readOnly={!canManage}
            read={() => api.GET('/v1/settings')}
            bodyOf={(settings) => ({ ...settings, effectiveTimeZone: undefined })}
            write={(body, api, headers) => api.PUT('/v1/settings', { headers, body })}
          >
            <ZoneField
              name="timeZone"
              label="Time zone of the business"
              description="Days begin and end in it on Today, the calendar, Payments and exports."
              placeholder={
                timeZone ? 'That of most resources' : `That of most resources: ${effectiveTimeZone}`
              }
              clearable
            />
            <SwitchField
              name="oneCheckoutPerCustomer"
              label="One checkout at a time"
              description="A customer may have live holds in one cart only."
            />
            <SwitchField
              name="oneWaitlistEntryPerResource"
              label="One waitlist entry for each resource"
              description="Otherwise a customer may wait for several of its times."
            />
            <SwitchField
              name="manualRefunds"
              label="Make every refund by hand"
              description="Card refunds then wait under Payments, as cash does."
            />
            <SwitchField
              name="abandonedCartMail"
              label="Write about abandoned carts"
              description="One mail, when a cart’s last hold lapses."
            />
            <SwitchField
              name="staffBookingMail"
              label="Tell the staff of each booking"
              description="A mail when one is made, moved or cancelled. Requests and alerts go out anyway."
            />
          </EditForm>
        </Panel>
        <Panel title="Staff address" about="New bookings, requests and alerts about payments go here.">
          <ContactForm id="staff" />
        </Panel>
        <OwnerAddresses />
      </Stack>
    </Page>
  );
}

function OwnerAddresses() {
  const owners = useOwners();
  const [owner, setOwner] = useState<string | null>(null);
  if (!owners.length) return null;
  return (
    <Panel
      title="Owners’ addresses"
      about="Each owner is told of the bookings and requests for their own resources."
    >
      <Stack>
        <Choice
          label="Owner"
          data={owners}
          value={owner}
          onChange={(next) => (owner ? askBeforeLosing(() => setOwner(next)) : setOwner(next))}
        />
        {owner && <ContactForm key={owner} id={`owner:${owner}`} />}
      </Stack>
    </Panel>
  );
}

function ContactForm({ id }: { id: string }) {
  const canManage = useMay('business.manage');
  return (
    <EditForm
      label="Save address"
      readOnly={!canManage}
      read={() => api.GET('/v1/contacts/{id}', at(id))}
      bodyOf={({ name, email }) => ({ name: name ?? undefined, email: email ?? undefined })}
      write={({ name, email = null }, api, headers) =>
        api.PUT('/v1/contacts/{id}', { ...at(id), headers, body: { name, email } })
      }
      done={({ email }) =>
        email
          ? `Mail goes to ${email}`
          : { message: 'There is no address, so this mail goes to nobody.', tone: 'waiting' }
      }
    >
      <FieldRow>
        <TextField name="name" label="Name" />
        <TextField name="email" label="Email" type="email" />
      </FieldRow>
    </EditForm>
  );
}
