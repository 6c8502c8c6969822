import { Button, type ButtonProps } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { closeDialog, openDialog } from './dialog-host.js';
import { Form, type FormProps } from './form.js';

export { closeDialog, openDialog };

type DialogProps<Body, Result> = FormProps<Body, Result> & { title: string; size?: number };

export function openForm<Body extends object, Result>({
  title,
  size,
  onDone,
  ...form
}: DialogProps<Body, Result>) {
  const finish = (result: Result) => {
    closeDialog();
    onDone?.(result);
  };
  openDialog({ title, size, children: <Form {...form} onCancel={closeDialog} onDone={finish} /> });
}

/** A button that asks before it writes. */
export function FormButton<Body extends object, Result>({
  text,
  button,
  ...dialog
}: DialogProps<Body, Result> & { text?: string; button?: ButtonProps }) {
  return (
    <Button variant="default" size="xs" {...button} onClick={() => openForm(dialog)}>
      {text ?? (typeof dialog.label === 'string' ? dialog.label : dialog.title)}
    </Button>
  );
}

/** A button that says what a write will do, and asks only whether to go on. */
export const ConfirmButton = <Result,>(
  props: Omit<DialogProps<object, Result>, 'initial'> & { text?: string },
) => <FormButton initial={{}} {...props} />;

/** The look of a page's main button, which adds something. */
export const ADDS: ButtonProps = { variant: 'filled', size: 'sm', leftSection: <IconPlus size={16} /> };
