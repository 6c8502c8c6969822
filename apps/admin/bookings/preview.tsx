/** What a change would cost or refund, as the service works it out. Nothing is sent until staff have seen it. */
import { Alert, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Objection, queryClient } from '../api/client.js';
import { explain } from '../ui/faults.js';

export interface Question {
  /** All that the answer depends on. */
  about: unknown;
  /** Gives the answer in words, or nothing where no money is involved. */
  ask: () => Promise<string>;
}

const keyOf = ({ about }: Question) => ['preview', about];

export function Preview({ question }: { question: Question }) {
  // It never changes by itself, so what `requireSeen` finds in the cache is what was on screen.
  const { data, error, isPending } = useQuery({
    queryKey: keyOf(question),
    queryFn: question.ask,
    staleTime: 'static',
    refetchInterval: false,
    gcTime: 0,
  });
  if (data === '') return null;
  return (
    <Alert role="status" aria-label="Preview" aria-busy={isPending} color={error ? 'orange' : 'gray'} p="sm">
      <Text fw={data ? 550 : undefined}>{error ? explain(error) : (data ?? 'Checking…')}</Text>
    </Alert>
  );
}

export const notDoneYet = () =>
  new Objection('Nothing was done yet. Check what is shown above, then press again.');

/** Asks again just before the change, and stops it if the answer is not the one on screen. */
export async function requireSeen(question?: Question) {
  if (!question) return;
  const seen = queryClient.getQueryData<string>(keyOf(question));
  const current = await question.ask();
  queryClient.setQueryData(keyOf(question), current);
  if (current && current !== seen) throw notDoneYet();
}
