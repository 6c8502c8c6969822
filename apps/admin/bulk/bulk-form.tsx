import { SimpleGrid, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Holdfast } from '../../../libs/client/index.js';
import {
  choicesOf,
  useOffering,
  useOfferings,
  useResource,
  useResources,
  useZoneOf,
} from '../api/catalogue.js';
import { api, unwrap } from '../api/client.js';
import { useBusinessZone } from '../api/session.js';
import type { BulkAction, Sent } from '../api/types.js';
import { Preview, type Question, requireSeen } from '../bookings/preview.js';
import { openForm } from '../ui/dialog.js';
import { Choices, InstantField, LongTextField, SelectField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Touched } from './touched.js';
import { forecastOf, type Kind, KINDS } from './wording.js';

type Draft = Partial<
  Sent<'/v1/bulk-actions/cancel', 'post'> &
    Sent<'/v1/bulk-actions/reschedule', 'post'> &
    Sent<'/v1/bulk-actions/message', 'post'>
>;

const send = (api: Holdfast, kind: Kind, draft: Draft, dryRun?: true): Promise<BulkAction> =>
  unwrap(
    api.POST(`/v1/bulk-actions/${kind}`, {
      params: { query: { dryRun } },
      body: draft as never,
    }),
  );

function questionOf(
  kind: Kind,
  { resourceIds, offeringId, startsAt, endsAt, newStartsAt }: Draft,
): Question | undefined {
  if (!(resourceIds ?? offeringId) || !startsAt || !(kind === 'reschedule' ? newStartsAt : endsAt))
    return undefined;
  // The words do not change who gets them, so typing them asks nothing.
  const words = kind === 'message' && { subject: 'Preview', text: 'Preview' };
  const about = { resourceIds, offeringId, startsAt, endsAt, newStartsAt, ...words };
  return {
    about: [kind, about],
    async ask() {
      const action = await send(api, kind, about, true);
      return { words: forecastOf(action), details: () => <Touched action={action} /> };
    },
  };
}

export function openBulkForm(kind: Kind, onDone: (action: BulkAction) => void) {
  const { title, about, verb } = KINDS[kind];
  openForm<Draft, BulkAction>({
    title,
    size: 720,
    label: verb,
    danger: kind === 'cancel',
    initial: {},
    async submit(draft, api, isRepeat) {
      if (!isRepeat) await requireSeen(questionOf(kind, draft));
      return send(api, kind, draft);
    },
    onDone,
    children: (draft) => (
      <>
        <Text c="dimmed">{about}</Text>
        {kind === 'reschedule' ? <SlotFields {...draft} /> : <RangeFields kind={kind} {...draft} />}
        <Forecast kind={kind} draft={draft} />
      </>
    ),
  });
}

/** A dry run can be long, so a time that is still being typed does not start one. */
function Forecast({ kind, draft }: { kind: Kind; draft: Draft }) {
  const [settled] = useDebouncedValue(draft, 250);
  const question = questionOf(kind, settled);
  return question && <Preview question={question} />;
}

function RangeFields({ kind, offeringId }: Draft & { kind: Kind }) {
  const { value: resourceIds = [], set, error } = useField<string[]>('resourceIds');
  const offeringZone = useZoneOf(useOffering(offeringId).data);
  const businessZone = useBusinessZone();
  const zone = useResource(resourceIds[0]).data?.timeZone ?? (offeringId ? offeringZone : businessZone);
  const offerings = useOfferings();
  return (
    <>
      <Choices
        label="Resources"
        required={!offeringId}
        data={choicesOf(useResources())}
        value={resourceIds}
        error={error}
        onChange={(ids) => set(ids.length ? ids : undefined)}
      />
      {kind === 'message' && (
        <SelectField name="offeringId" label="Offering" data={choicesOf(offerings)} clearable />
      )}
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <InstantField name="startsAt" label="From" zone={zone} required />
        <InstantField name="endsAt" label="Until" zone={zone} required />
      </SimpleGrid>
      {kind === 'message' ? (
        <MessageFields />
      ) : (
        <TextField name="reason" label="Reason" description="Customers may see it." maxLength={200} />
      )}
    </>
  );
}

function MessageFields() {
  return (
    <>
      <TextField name="subject" label="Subject" maxLength={150} required />
      <LongTextField
        name="text"
        label="Message"
        description="Plain text. It stays in the log for good, so name no customer."
        minRows={4}
        maxLength={5_000}
        required
      />
    </>
  );
}

function SlotFields({ offeringId }: Draft) {
  const listed = useOfferings()?.filter(({ timing }) => timing.type === 'slots');
  const zone = useZoneOf(listed?.find(({ id }) => id === offeringId));
  return (
    <>
      <SelectField
        name="offeringId"
        label="Offering"
        description="Those with listed slots."
        data={choicesOf(listed)}
        required
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <InstantField name="startsAt" label="Present start" zone={zone} required />
        <InstantField name="newStartsAt" label="New start" zone={zone} required />
      </SimpleGrid>
    </>
  );
}
