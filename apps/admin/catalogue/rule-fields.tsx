import { Button, CloseButton, Group, Input, Menu, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { use, useEffect, useEffectEvent, useState } from 'react';
import { choicesOf } from '../api/catalogue.js';
import type { Offering } from '../api/types.js';
import { FieldRow, ListField } from '../ui/field-groups.js';
import { MoneyField, SelectField, TextField } from '../ui/fields.js';
import { FormContext, useField } from '../ui/form-state.js';
import { type Condition, CONDITIONS, type Rule } from './rule-conditions.js';

export function RuleFields({ zone }: { zone: string }) {
  const form = use(FormContext)!;
  const rules = useField<Rule[]>('price.rules').value;
  // What is wrong with one rule may be mended in another, or by a new order.
  const forgetFaults = useEffectEvent(() => {
    for (const path of Object.keys(form.errors))
      if (path.startsWith('price.rules.')) form.clearFieldError(path);
  });
  const edition = JSON.stringify(rules);
  useEffect(() => forgetFaults(), [edition]);
  return (
    <>
      {rules && <Text c="dimmed">The first rate rule whose conditions all hold sets another amount.</Text>}
      <ListField<Partial<Rule>> name="price.rules" noun="rate rule" fresh={{}} ordered>
        {(path) => <OneRule path={path} zone={zone} />}
      </ListField>
    </>
  );
}

function OneRule({ path, zone }: { path: string; zone: string }) {
  const { value: rule, set, error } = useField<Partial<Rule>>(path);
  const currency = useField<string>('price.currency').value;
  const timing = useField<Offering['timing']>('timing').value!;
  const ticketTypes = useField<Offering['ticketTypes']>('ticketTypes').value?.filter(
    ({ id, name }) => id && name,
  );
  const fieldsOf = ({ fresh }: Condition) => Object.keys(fresh) as (keyof Rule)[];
  const isFilled = (condition: Condition) => fieldsOf(condition).some((field) => rule![field] !== undefined);
  // A condition stays while its fields are empty, and after a change of timing, until it is removed.
  const [opened, setOpened] = useState(() => CONDITIONS.filter(isFilled));
  const shown = CONDITIONS.filter((each) => opened.includes(each) || isFilled(each));
  const others = CONDITIONS.filter(
    (each) => !shown.includes(each) && (each.timings?.includes(timing.type) ?? true),
  );

  function add(condition: Condition) {
    setOpened([...opened, condition]);
    set({ ...rule, ...(condition.fresh as Partial<Rule>) });
  }
  function remove(condition: Condition) {
    setOpened(opened.filter((each) => each !== condition));
    set({ ...rule, ...Object.fromEntries(fieldsOf(condition).map((field) => [field, undefined])) });
  }

  return (
    <>
      <FieldRow>
        <TextField name={`${path}.name`} label="Rate’s name" placeholder="Such as Peak" />
        <MoneyField name={`${path}.amount`} label="Rate" currency={currency} required />
        {(ticketTypes ?? rule!.ticketType) && (
          <SelectField
            name={`${path}.ticketType`}
            label="For the ticket type"
            placeholder={ticketTypes?.[0]?.name}
            data={choicesOf(ticketTypes)}
            clearable
          />
        )}
      </FieldRow>
      {shown.map((condition) => (
        <Stack key={condition.label} gap={4}>
          <Group gap={4} wrap="nowrap">
            <Text fw={600}>{condition.label}</Text>
            <CloseButton
              size="sm"
              aria-label={`Remove: ${condition.label}`}
              onClick={({ currentTarget }) => {
                // The button is about to go, so the keyboard goes on from its rule.
                currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus();
                remove(condition);
              }}
            />
          </Group>
          <FieldRow>{condition.fields(path, zone)}</FieldRow>
        </Stack>
      ))}
      {others.length > 0 && (
        <Menu position="bottom-start">
          <Menu.Target>
            <Button variant="subtle" size="compact-sm" w="fit-content" leftSection={<IconPlus size={14} />}>
              Add a condition
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {others.map((condition) => (
              <Menu.Item key={condition.label} onClick={() => add(condition)}>
                {condition.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {error && <Input.Error>{error}</Input.Error>}
    </>
  );
}
