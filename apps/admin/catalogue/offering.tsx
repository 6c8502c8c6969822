import { Stack } from '@mantine/core';
import { useNavigate, useParams } from 'react-router';
import { resourceIdsOf, useResources } from '../api/catalogue.js';
import { api, at, unwrap } from '../api/client.js';
import { useGet } from '../api/hooks.js';
import { useBusinessZone, useMay } from '../api/session.js';
import type { Offering, Sent } from '../api/types.js';
import { OutOfStepBookings } from '../bookings/out-of-step.js';
import { OfferingSiteFields } from '../site/offering-site-fields.js';
import { TranslationFields } from '../site/translation-fields.js';
import { EditForm } from '../ui/edit-form.js';
import { SwitchField } from '../ui/fields.js';
import { Form, useField } from '../ui/form.js';
import { Panel, TextLink } from '../ui/page.js';
import { Empty, Loaded, Loading } from '../ui/states.js';
import { DrawFields } from './draw-fields.js';
import { creating, EditorPage, NameFields, savedOutcome } from './editor.js';
import { withBaseAmount } from './extra-fields.js';
import { PolicyFields, SalesFields } from './policy-fields.js';
import { Preview } from './preview.js';
import { PriceCalendar, PriceCalendarPlace } from './price-calendar.js';
import { PriceFields } from './price-fields.js';
import { QuestionFields } from './question-fields.js';
import { ReminderFields } from './reminder-fields.js';
import { TicketFields } from './ticket-fields.js';
import { TimingFields } from './timing-fields.js';

type Draft = Sent<'/v1/offerings/{id}', 'put'>;

/** No resource is chosen: one that nobody picked would be used up by every sale. */
const BLANK: Omit<Draft, 'id'> = {
  name: '',
  active: true,
  draws: [{ units: 1 }],
  timing: { type: 'grid', durationMinutes: 60, stepMinutes: 60 },
  holdSeconds: 900,
};

/** The form keeps these while another timing is tried, but does not show them, and the API would refuse them. */
const forTiming = <Body extends Omit<Draft, 'id'>>(draft: Body): Body => ({
  ...draft,
  [draft.timing?.type === 'stock' ? 'changeCutoffHours' : 'returnDays']: undefined,
  ...(draft.timing?.type === 'stock' && { perCustomerLimitScope: undefined, reminders: undefined }),
});

const editableOf = ({ onSale, problems, outOfStep, ...body }: Offering & { outOfStep?: object }) => body;

export default function OfferingPage() {
  const { id } = useParams();
  const resources = useResources();
  if (!resources) return <Loading />;
  if (id) return <EditOffering key={id} id={id} />;
  if (resources.length) return <NewOffering />;
  return (
    <Empty title="An offering needs a resource to sell">
      <TextLink to="/resources/edit">Add a resource</TextLink>
    </Empty>
  );
}

function NewOffering() {
  const navigate = useNavigate();
  const canWrite = useMay('catalogue.edit');
  return (
    <EditorPage noun="offering" aside={<PriceCalendarPlace />}>
      <Form
        initial={BLANK}
        label="Save offering"
        readOnly={!canWrite}
        submit={(draft, api) =>
          unwrap(api.PUT('/v1/offerings/{id}', creating(forTiming(withBaseAmount(draft)))))
        }
        done="The offering was saved"
        onDone={({ id }) => void navigate(`/offerings/edit/${id}`, { replace: true })}
      >
        <Fields />
      </Form>
    </EditorPage>
  );
}

function EditOffering({ id }: { id: string }) {
  const canWrite = useMay('catalogue.edit');
  return (
    <Loaded query={useGet('/v1/offerings/{id}', { path: { id } })}>
      {(offering) => (
        <EditorPage
          noun="offering"
          name={offering.name}
          about="Changes apply to new bookings only."
          aside={
            <>
              <PriceCalendarPlace />
              <Preview offering={offering} />
            </>
          }
        >
          <OutOfStepBookings offeringId={id} />
          <EditForm
            label="Save offering"
            readOnly={!canWrite}
            read={() => api.GET('/v1/offerings/{id}', at(id))}
            bodyOf={editableOf}
            write={(draft, api, headers) =>
              api.PUT('/v1/offerings/{id}', { ...at(id), headers, body: forTiming(withBaseAmount(draft)) })
            }
            done={savedOutcome('offering')}
          >
            <Fields />
          </EditForm>
        </EditorPage>
      )}
    </Loaded>
  );
}

function Fields() {
  const { id } = useParams();
  const ids = resourceIdsOf({ draws: useField<Draft['draws']>('draws').value! });
  const businessZone = useBusinessZone();
  const resources = useResources();
  const zone =
    ids.map((id) => resources?.find((each) => each.id === id)?.timeZone).find(Boolean) ?? businessZone;
  return (
    <>
      <Panel title="Basics">
        <Stack>
          <NameFields />
          <SwitchField name="active" label="On sale" />
          {id && (
            <SwitchField
              name="archived"
              label="Archived"
              description="Off sale, and left out of lists. Its bookings stand."
            />
          )}
        </Stack>
      </Panel>
      <OfferingSiteFields />
      <DrawFields />
      <TimingFields zone={zone} />
      <PriceFields zone={zone} />
      <PriceCalendar zone={zone} />
      <PolicyFields />
      <TicketFields />
      <QuestionFields />
      <ReminderFields />
      <SalesFields zone={zone} />
      <TranslationFields />
    </>
  );
}
