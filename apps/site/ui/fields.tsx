import { type ComponentProps, type FormEvent, type ReactNode, useId, useState } from 'react';
import { useText } from '../language/text.js';
import { Icon } from './icon.js';

type Control = HTMLInputElement | HTMLSelectElement;

/** A browser accepts `name@example`, which the service does not. */
const DOTTED_DOMAIN = '.+@.+\\..+';

/** Says under a field what is wrong with it. The browser's own bubble would be in the browser's language. */
function useValidity() {
  const t = useText();
  const id = useId();
  const [error, setError] = useState<string>();
  function onInvalid(event: FormEvent<Control>) {
    event.preventDefault();
    const { validity, type, form } = event.currentTarget;
    if (validity.valueMissing) setError(t(type === 'checkbox' ? 'field.tick' : 'field.missing'));
    else setError(t(type === 'email' ? 'field.email' : 'field.invalid'));
    form?.querySelector<Control>(':is(input, select):invalid')?.focus();
  }
  return {
    control: {
      id,
      onInvalid,
      onInput: () => setError(undefined),
      'aria-invalid': Boolean(error),
      'aria-describedby': `${id}-note`,
    },
    note: (hint?: string) => (
      <p id={`${id}-note`} className={error ? 'field-error' : 'soft small'} hidden={!error && !hint}>
        {error ?? hint}
      </p>
    ),
  };
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  /** Says so beside the label. */
  optional?: boolean;
  /** Makes it a drop-down. */
  choices?: { value: string; label: string }[];
  onChange: (value: string) => void;
}

export function Field({ label, hint, optional, choices, onChange, ...rest }: FieldProps) {
  const t = useText();
  const { control, note } = useValidity();
  const shared = {
    ...control,
    className: 'input',
    required: !optional,
    onChange: ({ target }: { target: Control }) => onChange(target.value),
  };
  return (
    <div className="field">
      <label htmlFor={control.id}>
        {label} {optional && <span>{t('field.optional')}</span>}
      </label>
      {choices ? (
        <select {...shared} value={rest.value}>
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input {...shared} pattern={rest.type === 'email' ? DOTTED_DOMAIN : undefined} {...rest} />
      )}
      {note(hint)}
    </div>
  );
}

interface CheckProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  type?: 'checkbox' | 'radio';
  tile?: boolean;
  /** The box comes after the words, in line with the buttons of a `Stepper`. */
  trailing?: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ children, tile, trailing, onChange, ...rest }: CheckProps) {
  const { control, note } = useValidity();
  return (
    <div className="field">
      <label className={tile ? 'check tile' : trailing ? 'check trailing' : 'check'}>
        <input type="checkbox" {...control} onChange={({ target }) => onChange(target.checked)} {...rest} />
        <span>{children}</span>
      </label>
      {note()}
    </div>
  );
}

interface StepperProps {
  label: string;
  hint?: ReactNode;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, hint, value, min = 0, max, onChange }: StepperProps) {
  const t = useText();
  const step = (icon: 'minus' | 'plus', next: number, isPossible: boolean) => (
    <button
      type="button"
      className="round"
      aria-label={t(`stepper.${icon}`, { label })}
      aria-disabled={!isPossible}
      onClick={() => isPossible && onChange(next)}
    >
      <Icon name={icon} size={18} />
    </button>
  );
  return (
    <div className="spread" role="group" aria-label={label}>
      <div>
        <div>{label}</div>
        {hint && <div className="soft small">{hint}</div>}
      </div>
      <div className="stepper">
        {step('minus', value - 1, value > min)}
        <output>{value}</output>
        {step('plus', value + 1, value < max)}
      </div>
    </div>
  );
}

/** A form that is sent only when its fields are in order, and never by the browser itself. */
export const Form = ({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }) => (
  <form
    className="stack"
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);
