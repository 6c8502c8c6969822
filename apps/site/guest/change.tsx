/** How every change is sent, and how the guest hears what came of it. */
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { codeOf, isRefusal, queryClient } from '../api/client.js';
import { stored } from '../api/stored.js';
import { ROOT, setSearch } from '../routing/address.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { useLink } from './link.js';
import { type GuestKey, useGuestText } from './words.js';

type NewsKey = Extract<GuestKey, `news.${string}`>;

/** Said once, by the overview. It is stored because the way back from paying loads a new page. */
export const news = stored<NewsKey>('guest-news', 'sessionStorage');

/** Only the tab that left to pay knows the link. */
export const paying = stored<{ token: string; paymentIntentId: string }>('guest-paying', 'sessionStorage');

/** Stripe.js reports the address of its page, so the card form gets a page of its own, with no token in its address. */
export function goToPay(token: string, paymentIntentId: string) {
  paying.set({ token, paymentIntentId });
  // Back from there is to show how things stand, and not the form that led there.
  history.replaceState(null, '', `${ROOT}/guest/${token}`);
  location.assign(`${ROOT}/guest/pay`);
}

// A page that the browser brings back from memory would show amounts from before the payment.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

/**
 * After a refusal everything is read again, so that the guest sees the new amounts. After a lost answer nothing is, so
 * that pressing again repeats the very same request, which the service makes only once.
 */
export function useChange<Input = void>(send: (input: Input) => Promise<object>, done?: NewsKey) {
  const link = useLink();
  const [isLeaving, setLeaving] = useState(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: send,
    onError: (error) => isRefusal(error) && queryClient.invalidateQueries({ queryKey: ['guest'] }),
    onSuccess(answer: { paymentIntentId?: string | null }) {
      if (answer.paymentIntentId) {
        setLeaving(true);
        return goToPay(link.token, answer.paymentIntentId);
      }
      news.set(done);
      void queryClient.resetQueries({ queryKey: ['guest'] });
      setSearch({ step: undefined });
    },
  });
  return { send: mutate, busy: isPending || isLeaving, error, reset };
}

const WARNINGS = new Set<NewsKey>(['news.withdrawn', 'news.returned']);

export function News() {
  const t = useGuestText();
  const latest = news.useValue();
  const [shown, setShown] = useState(latest);
  if (latest && latest !== shown) setShown(latest);
  useEffect(() => news.set(undefined), [latest]);
  return shown && <Notice tone={WARNINGS.has(shown) ? 'warn' : 'good'}>{t(shown)}</Notice>;
}

export function GuestProblem({ error }: { error: unknown }) {
  const t = useGuestText();
  const key = `problem.${codeOf(error)}`;
  return t.has(key) ? <Notice tone="bad">{t(key)}</Notice> : <Problem error={error} />;
}
