import { Grid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Outcome } from '../ui/action.js';
import { FieldRow } from '../ui/field-groups.js';
import { TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { plural, words } from '../ui/format.js';
import { Page } from '../ui/page.js';

const idFrom = (name = '') =>
  name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 64) ?? '';

/** The options of a PUT that makes something new. A PUT replaces what is there, so it must not land on a taken id. */
export const creating = <Body extends { name: string }>({ id, ...body }: Body & { id?: string }) => ({
  params: { path: { id: id ?? idFrom((body as Body).name) } },
  headers: { 'if-none-match': '*' },
  body: body as Body,
});

/** An edit changes no booking, so a save that leaves some out of step needs a next step. */
export const savedOutcome =
  (noun: string) =>
  ({ outOfStep }: { name: string; outOfStep?: { count: number | null } }): Outcome => {
    const saved = `The ${noun} was saved`;
    if (!outOfStep) return saved;
    const { count } = outOfStep;
    const message =
      count === null
        ? `${saved}, but its bookings could not be checked.`
        : `${saved}, but ${plural(count, 'booking')} no longer ${count === 1 ? 'fits' : 'fit'} it.`;
    return { message, tone: 'waiting', next: { label: 'See Today', to: '/' } };
  };

interface EditorProps {
  noun: 'offering' | 'resource';
  /** Absent for something new. */
  name?: string;
  about?: string;
  aside?: ReactNode;
  children: ReactNode;
}

/** The page that makes or changes one thing in the catalogue. */
export const EditorPage = ({ noun, name, about, aside, children }: EditorProps) => (
  <Page title={name ?? `New ${noun}`} about={about} back={[`${words(noun)}s`, `/${noun}s`]}>
    <Grid>
      <Grid.Col span={{ base: 12, lg: 8 }} miw={0}>
        <Stack>{children}</Stack>{' '}
      </Grid.Col>
      <Grid.Col span={{ base: 12, lg: 4 }} miw={0}>
        <Stack pos="sticky" top={72}>
          {aside}
        </Stack>
      </Grid.Col>
    </Grid>
  </Page>
);

export function NameFields() {
  const isNew = !useParams().id;
  const { value: name } = useField<string>('name');
  return (
    <FieldRow>
      <TextField name="name" label="Name" required />
      <TextField
        name="id"
        label="Id in the API"
        placeholder={idFrom(name)}
        pattern="[\w\-]{1,64}"
        title="Up to 64 letters, digits, - or _"
        required={isNew && !!name && !idFrom(name)}
        disabled={!isNew}
      />
    </FieldRow>
  );
}
