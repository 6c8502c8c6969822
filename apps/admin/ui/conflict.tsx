import { Alert, List, Radio, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useResources } from '../api/catalogue.js';
import { useBusinessZone } from '../api/session.js';
import { nameOfField } from './faults.js';
import { useField } from './form-state.js';
import { formatMoney } from './format.js';
import { type Change, isObject, isSame, type Path } from './merge.js';
import { formatInstant, zoneName } from './time.js';

/** What the amounts and instants of a document are in. */
interface Units {
  price?: { currency?: string };
  timeZone?: string;
}

export interface Conflict {
  base: Units;
  mine: Units;
  theirs: Units;
  changes: Change[];
  clashes: Change[];
}

function useWording() {
  const resources = useResources();
  const businessZone = useBusinessZone();
  return function say(value: unknown, key: Path[number] | undefined, units: Units): string {
    const { price, timeZone = businessZone } = units;
    if (value === undefined || value === null || isSame(value, [])) return 'none';
    if (typeof value === 'boolean') return value ? 'on' : 'off';
    if (Array.isArray(value))
      return value.map((each) => say(each, key, units)).join(value.some(isObject) ? '; ' : ' and ');
    if (isObject(value)) {
      const fields = Object.entries(value).map(
        ([name, each]) => `${nameOfField([name]).toLowerCase()} ${say(each, name, units)}`,
      );
      return fields.join(', ');
    }
    if (key === 'amount' && price?.currency)
      return formatMoney({ amount: value as number, currency: price.currency });
    const text = `${value as string | number}`;
    if (String(key).endsWith('At')) return `${formatInstant(text, timeZone)} ${zoneName(timeZone)}`;
    const isResource = key === 'resourceId' || key === 'anyOf';
    return (isResource && resources?.find(({ id }) => id === value)?.name) || text;
  };
}

export function ConflictNotice({ base, mine, theirs, changes, clashes }: Conflict) {
  const say = useWording();
  return (
    <Alert
      color="orange"
      title="Not saved yet: this was changed while you had it open"
      mah="40dvh"
      style={{ overflowY: 'auto' }}
    >
      <List size="sm">
        {changes.map(({ path, from, to }, index) => (
          <List.Item key={index}>
            {nameOfField(path)}: from {say(from, path.at(-1), base)} to <b>{say(to, path.at(-1), theirs)}</b>
          </List.Item>
        ))}
      </List>
      <Text mt="xs">The form has both those changes and yours. Check it, and save again.</Text>
      {clashes.map((clash) => (
        <Clash
          key={clash.path.join()}
          {...clash}
          mine={say(clash.from, clash.path.at(-1), mine)}
          theirs={say(clash.to, clash.path.at(-1), theirs)}
        />
      ))}
    </Alert>
  );
}

/** It must be answered, so that the second click of a double click cannot save over the colleague's value. */
function Clash({ path, from, to, mine, theirs }: Change & { mine: string; theirs: string }) {
  const { value, set } = useField(path.join('.'));
  const [chosen, setChosen] = useState<string | null>(null);
  const hasTypedAnother = !isSame(value, chosen === 'theirs' ? to : from);
  if (hasTypedAnother) return null;
  function choose(whose: string) {
    setChosen(whose);
    set(whose === 'theirs' ? to : from);
  }
  return (
    <Radio.Group mt="xs" label={`You both changed “${nameOfField(path)}”`} value={chosen} onChange={choose}>
      <Stack gap={6} mt={4}>
        <Radio required value="mine" label={`Keep yours: ${mine}`} />
        <Radio required value="theirs" label={`Use theirs: ${theirs}`} />
      </Stack>
    </Radio.Group>
  );
}
