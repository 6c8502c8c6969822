import { Button, type ButtonProps } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { Attempts, type Send } from '../api/attempts.js';
import { isRefusal } from '../api/client.js';
import { explain } from './faults.js';
import { TextLink } from './page.js';

const COLORS = { done: 'teal', waiting: 'yellow', failed: 'red' };

/** What came of a write. Anything but plain success stays on screen until it is dismissed. */
export type Outcome =
  string | { message: ReactNode; tone?: keyof typeof COLORS; next?: { label: string; to: string } };

/** Words the state that resulted. Fixed words will do only where success can mean one thing. */
export type Done<Result> = string | ((result: Result) => Outcome | undefined);

export function announce(outcome: Outcome) {
  const { message, tone = 'done', next } = typeof outcome === 'string' ? { message: outcome } : outcome;
  notifications.show({
    color: COLORS[tone],
    autoClose: tone === 'done' && (next ? 10_000 : 4_000),
    message: (
      <>
        {message} {next && <TextLink to={next.to}>{next.label}</TextLink>}
      </>
    ),
  });
}

export function announceResult<Result>(done: Done<Result> | undefined, result: Result) {
  const outcome = typeof done === 'function' ? done(result) : done;
  if (outcome) announce(outcome);
}

export const explainWrite = (error: Error) =>
  isRefusal(error)
    ? explain(error)
    : `${explain(error)} It may have gone through. Try again: it will not be done twice.`;

const complain = (error: Error) =>
  void notifications.show({
    title: isRefusal(error) ? 'That did not work' : 'There was no answer',
    message: explainWrite(error),
    color: 'red',
    autoClose: 10_000,
  });

/** A write that needs no form. It tells how it went. Until it succeeds, pressing again repeats the same request. */
export function useAction<Input = void, Result = unknown>(run: Send<Input, Result>, done?: Done<Result>) {
  const attempts = useRef(new Attempts<Input>());
  return useMutation({
    mutationFn: async (input: Input) => (await attempts.current.send(input, run)).result,
    onSuccess(result) {
      attempts.current = new Attempts();
      announceResult(done, result);
    },
    onError: complain,
  });
}

type ActionProps<Result> = ButtonProps & {
  run: (api: Parameters<Send<void, Result>>[1]) => Promise<Result>;
  done: Done<Result>;
};

export function ActionButton<Result>({ run, done, ...button }: ActionProps<Result>) {
  const { mutate, isPending } = useAction((_: void, api) => run(api), done);
  return (
    <Button
      variant="default"
      size="xs"
      {...button}
      loading={isPending}
      // `detail` counts the clicks of a double click.
      onClick={({ detail }) => detail < 2 && mutate()}
    />
  );
}
