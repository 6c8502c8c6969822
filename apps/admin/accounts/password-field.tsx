import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import { useField } from '../ui/form.js';

type Props = PasswordInputProps & { name: string };

export function PasswordField({ name, ...props }: Props) {
  const { value = '', set, error } = useField<string>(name);
  return (
    <PasswordInput
      required
      autoComplete="current-password"
      {...props}
      value={value}
      error={error}
      onChange={({ target }) => set(target.value)}
    />
  );
}

export const NewPasswordField = (props: Props) => (
  <PasswordField
    label="New password"
    description="At least 10 characters. A few unrelated words make a good one."
    autoComplete="new-password"
    {...props}
  />
);
