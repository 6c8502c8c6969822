import { Box, Button, Group, TextInput, type TextInputProps } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useField } from './form-state.js';
import { digitsOf } from './format.js';
import { type NumberRules, readNumber, writeNumber } from './read-number.js';
import { useValidity } from './validity.js';

type InputProps = Omit<TextInputProps, 'min' | 'max'> & { name: string };

/** `scale` is how many of the API's units make one of those shown. The limits are in those shown. */
type FiguresProps = InputProps & Omit<NumberRules, 'locale'> & { scale: number };

/** The service states a limit in its own units, such as cents or seconds. */
const inShownUnits = (fault: string, scale: number) =>
  fault.replace(/(?<=^Must be (at most|at least|more than|less than) )[\d,]+$/, (limit) =>
    (Number(limit.replaceAll(',', '')) / scale).toLocaleString('en'),
  );

/** The text is the person's own and is never rewritten. The form gets what it means, or nothing. */
function Figures({ name, scale, decimals, unit, min, max, ...props }: FiguresProps) {
  const { value, set, error } = useField<number>(name);
  const rules = { decimals, unit, min, max, locale: navigator.language };
  const fromForm = () => ({
    value,
    scale,
    text: value === undefined ? '' : writeNumber(value / scale, rules),
  });
  const [typed, setTyped] = useState(fromForm);
  if (typed.value !== value) setTyped(fromForm());

  function type(text: string) {
    const shown = readNumber(text, rules).value;
    const value = shown === undefined || scale === 1 ? shown : Math.round(shown * scale);
    setTyped({ value, scale, text });
    set(value);
  }
  const reading = readNumber(typed.text, rules);
  // The same figures are another number of minor units in another currency, and may fit where they did not.
  useEffect(() => {
    if (typed.scale !== scale || (reading.value !== undefined && value === undefined)) type(typed.text);
  });

  const { shown, input } = useValidity(reading.fault);
  return (
    <Box maw={props.maw}>
      <TextInput
        inputMode={decimals ? 'decimal' : 'numeric'}
        autoComplete="off"
        {...props}
        {...input}
        value={typed.text}
        error={shown ?? (error && inShownUnits(error, scale))}
        onChange={({ target }) => type(target.value)}
      />
      {shown && reading.guesses && (
        <Group gap={6} mt={6}>
          {reading.guesses.map((guess) => (
            <Button
              key={guess}
              variant="default"
              size="compact-sm"
              onClick={() => type(writeNumber(guess, rules))}
            >
              {guess}
            </Button>
          ))}
        </Group>
      )}
    </Box>
  );
}

interface NumberProps extends InputProps, Pick<NumberRules, 'min' | 'max'> {
  scale?: number;
  allowDecimal?: boolean;
}

export const NumberField = ({ scale = 1, allowDecimal, ...props }: NumberProps) => (
  <Figures {...props} scale={scale} decimals={allowDecimal ? 2 : 0} />
);

export const PercentField = (props: InputProps) => (
  <Figures {...props} scale={1} decimals={4} unit="%" max={100} rightSection="%" />
);

/** The form gets minor units. Until there is a currency, figures are kept as if it had three decimal places. */
export function MoneyField({ currency, ...props }: InputProps & { currency?: string }) {
  const decimals = currency ? digitsOf(currency) : 3;
  return (
    <Figures
      {...props}
      scale={10 ** decimals}
      decimals={decimals}
      unit={currency}
      leftSection={<Box fz="xs">{currency}</Box>}
      leftSectionWidth={46}
    />
  );
}
