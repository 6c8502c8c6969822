import { Button } from '@mantine/core';
import { useNavigate } from 'react-router';
import { useOfferings } from '../api/catalogue.js';
import { api, unwrap } from '../api/client.js';
import { queryOf } from '../ui/address.js';
import { ADDS, closeDialog, ConfirmButton, FormButton, openDialog } from '../ui/dialog.js';
import { EditForm } from '../ui/edit-form.js';
import { FieldRow } from '../ui/field-groups.js';
import { NumberField, SwitchField, TextField } from '../ui/fields.js';
import { plural } from '../ui/format.js';
import { ConditionFields, DiscountFields, LimitFields } from './terms-fields.js';
import { blankDraft, type Draft, draftOf, termsOf } from './terms.js';

const WIDTH = 680;

const atCode = (code: string) => ({ params: { path: { code } } });

const useUsualCurrency = () => useOfferings()?.find(({ price }) => price)?.price?.currency;

const NameField = () => <TextField name="name" label="Name" description="Only staff see it" />;

export const NewCodeButton = () => (
  <FormButton<Draft & { code?: string }, { code: string }>
    title="New code"
    text="New code"
    label="Create"
    size={WIDTH}
    button={ADDS}
    initial={blankDraft(useUsualCurrency())}
    submit={({ code, ...draft }, api) =>
      unwrap(
        api.PUT('/v1/promo-codes/{code}', {
          ...atCode(code!.trim()),
          headers: { 'if-none-match': '*' },
          body: termsOf(draft),
        }),
      )
    }
    blame={{ already_exists: 'code' }}
    done={({ code }) => `${code} was created`}
  >
    <FieldRow>
      <TextField
        name="code"
        label="Code"
        description="Letters, digits, - or _"
        pattern="\s*[\p{L}\p{N}_\-]+\s*"
        maxLength={64}
        required
      />
      <NameField />
    </FieldRow>
    <DiscountFields />
    <LimitFields />
    <ConditionFields />
  </FormButton>
);

export function NewBatchButton() {
  const navigate = useNavigate();
  return (
    <FormButton<Draft & { count?: number; prefix?: string }, { batchId: string; codes: string[] }>
      title="Make single-use codes"
      text="Make single-use codes"
      label="Make codes"
      size={WIDTH}
      button={{ size: 'sm' }}
      initial={blankDraft(useUsualCurrency())}
      submit={({ count, prefix, ...draft }, api) =>
        unwrap(api.POST('/v1/promo-codes', { body: { ...termsOf(draft), count: count!, prefix } }))
      }
      done={({ codes }) => `${plural(codes.length, 'code')} made. Export CSV downloads them.`}
      onDone={({ batchId }) => void navigate(`/promo-codes?${queryOf({ batchId })}`)}
    >
      <FieldRow>
        <NumberField name="count" label="How many" description="At most 1,000" min={1} max={1_000} required />
        <TextField name="prefix" label="Prefix" description="A random part follows it" maxLength={20} />
        <NameField />
      </FieldRow>
      <DiscountFields />
      <ConditionFields />
    </FormButton>
  );
}

export function SwitchBatchButton({ batchId, active }: { batchId: string; active: boolean }) {
  const state = active ? 'on' : 'off';
  return (
    <ConfirmButton
      title={`Switch all these codes ${state}`}
      label={`Switch all ${state}`}
      done={`The codes were switched ${state}`}
      submit={(_, api) =>
        unwrap(
          api.PATCH('/v1/promo-codes/batches/{batchId}', { params: { path: { batchId } }, body: { active } }),
        )
      }
    >
      This is for every code that was made together with these.{' '}
      {active ? 'Those that are used up stay so.' : 'Bookings that already have one keep their discount.'}
    </ConfirmButton>
  );
}

export function EditCodeButton({ code }: { code: string }) {
  const currency = useUsualCurrency();
  const form = (
    <EditForm
      label="Save"
      done={`${code} was saved`}
      read={() => api.GET('/v1/promo-codes/{code}', atCode(code))}
      bodyOf={(promo) => draftOf(promo, currency)}
      write={(draft, api, headers) =>
        api.PUT('/v1/promo-codes/{code}', { ...atCode(code), headers, body: termsOf(draft) })
      }
      blame={{ capacity_in_use: 'maxUses' }}
      onCancel={closeDialog}
      onDone={closeDialog}
    >
      <SwitchField
        name="active"
        label="Switched on"
        description="Bookings that already have it keep their discount, whatever you change."
      />
      <NameField />
      <DiscountFields />
      <LimitFields />
      <ConditionFields />
    </EditForm>
  );
  return (
    <Button
      variant="default"
      size="xs"
      onClick={() => openDialog({ title: `Edit ${code}`, size: WIDTH, children: form })}
    >
      Edit
    </Button>
  );
}
