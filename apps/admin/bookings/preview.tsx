/** What a change would cost or refund, as the service works it out. Nothing is sent until staff have seen it. */
import { Alert, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Objection, queryClient } from '../api/client.js';
import { explain } from '../ui/faults.js';
import { isSame } from '../ui/merge.js';
import { DateList, type ListedDate } from './date-list.js';
import { type Overridden, OverrideField } from './override.js';
import { type Bill, PriceLines } from './price-lines.js';

interface Answer {
  /** Empty where no money is involved. */
  words: string;
  bill?: Bill;
  /** Shown above the words, and not compared. */
  details?: () => ReactNode;
  dates?: ListedDate[];
}

export interface Question {
  /** All that the answer depends on. */
  about: unknown;
  ask: () => Promise<Answer>;
  /** For a form with the field `override`. */
  tryOverride?: () => Promise<Overridden>;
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
  const { about, tryOverride } = question;
  return (
    <>
      {data?.words !== '' && (
        <Alert
          role="status"
          aria-label="Preview"
          aria-busy={isPending}
          color={error ? 'orange' : 'gray'}
          p="sm"
        >
          {!error && data?.bill && <PriceLines bill={data.bill} />}
          {!error && data?.details?.()}
          {!error && data?.dates && <DateList dates={data.dates} />}
          <Text fw={data ? 550 : undefined}>{error ? explain(error) : (data?.words ?? 'Checking…')}</Text>
        </Alert>
      )}
      {tryOverride && <OverrideField about={about} refusal={error} tryOverride={tryOverride} />}
    </>
  );
}

export const notDoneYet = () =>
  new Objection('Nothing was done yet. Check what is shown above, then press again.');

/** Asks again just before the change, and stops it if the answer is not the one on screen. */
export async function requireSeen(question?: Question) {
  if (!question) return;
  const seen = queryClient.getQueryData<Answer>(keyOf(question));
  const current = await question.ask();
  queryClient.setQueryData(keyOf(question), current);
  if (current.words && !isSame([current.words, current.bill], [seen?.words, seen?.bill])) throw notDoneYet();
}
