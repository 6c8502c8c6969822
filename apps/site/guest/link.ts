/** The guest link that a page is for: what it opens, and the addresses under it. */
import { useSuspenseQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Schemas } from '../../../libs/client/index.js';
import { api, unwrap } from '../api/client.js';
import { setClock } from '../api/clock.js';
import { setCustomerLocale, useLanguage } from '../language/language.js';
import { ROOT } from '../routing/address.js';

export type Booking = Schemas['GuestBooking'];

export type Step = 'move' | 'return' | 'cancel' | 'answers' | 'renew';

export const Token = createContext('');

export function useLink() {
  const token = use(Token);
  const { locale } = useLanguage();
  const path = { token };
  return {
    token,
    /** For a route that takes the token alone. */
    plain: { params: { path } },
    /** For a route that answers in a language. */
    worded: { params: { path, query: { locale } } },
    key: (...parts: unknown[]) => ['guest', token, locale, ...parts],
    page: (step?: Step) => `/guest/${token}${step ? `?step=${step}` : ''}`,
    file: (name: string) => `${ROOT}/v1/guest/${token}/${name}?locale=${locale}`,
  };
}

/** Follows the service's clock and the customer's language, which each answer about a link gives. */
export function adopt<Answer extends { now: string; locale: string | null }>(answer: Answer) {
  setClock(answer.now);
  setCustomerLocale(answer.locale ?? undefined);
  return answer;
}

export const bookingQuery = (link: ReturnType<typeof useLink>) => ({
  queryKey: link.key('booking'),
  queryFn: async () => adopt(await unwrap(api.GET('/v1/guest/{token}', link.worded))),
  // An amount must not change under a finger that is about to press, so only a refusal or the overview reads it again.
  staleTime: Infinity,
});

export const useBooking = (): Booking => useSuspenseQuery(bookingQuery(useLink())).data;

export function useTickets() {
  const link = useLink();
  const { issuesTickets } = useBooking();
  return useSuspenseQuery({
    queryKey: link.key('tickets', issuesTickets),
    queryFn: async () =>
      issuesTickets ? (await unwrap(api.GET('/v1/guest/{token}/tickets', link.worded))).items : [],
  }).data;
}
