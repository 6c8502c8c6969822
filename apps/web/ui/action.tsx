import { Button, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { explainWrite } from './states.js';

export const announce = (message: string) => void notifications.show({ message, color: 'teal' });

export const complain = (error: Error) =>
  void notifications.show({
    title: 'That did not work',
    message: explainWrite(error),
    color: 'red',
    autoClose: 10_000,
  });

/** A write that needs no form. It tells how it went. */
export const useAction = <Input = void, Result = unknown>(
  run: (input: Input) => Promise<Result>,
  done?: string,
) => useMutation({ mutationFn: run, onSuccess: () => done && announce(done), onError: complain });

export function ActionButton({
  run,
  done,
  ...button
}: ButtonProps & { run: () => Promise<unknown>; done: string }) {
  const { mutate, isPending } = useAction(run, done);
  return <Button variant="default" size="xs" {...button} loading={isPending} onClick={() => mutate()} />;
}
