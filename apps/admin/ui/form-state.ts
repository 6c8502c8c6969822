import type { UseFormReturnType } from '@mantine/form';
import { createContext, use } from 'react';

export type Values = Record<string, unknown>;
export type FormState = UseFormReturnType<Values>;

export const FormContext = createContext<FormState | null>(null);

export const fieldOf = <Value>(form: FormState, name: string) => ({
  value: (form.getInputProps(name).value ?? undefined) as Value | undefined,
  error: form.errors[name] as string | undefined,
  set: (value: Value | undefined) => form.setFieldValue(name, value),
});

/** `name` is a path in the request's body, such as `price.amount`. The service names its errors the same way. */
export const useField = <Value>(name: string) => fieldOf<Value>(use(FormContext)!, name);
