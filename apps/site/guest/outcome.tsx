/** What a change would do to the guest's money, above the button that makes it for just those amounts. */
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../libs/client/index.js';
import { Price } from '../booking/price.js';
import { type Money, useFormat } from '../language/format.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { Loading } from '../ui/parts.js';
import { GuestProblem, type useChange } from './change.js';
import { useBooking, useLink } from './link.js';
import { Section, useTakesCards } from './parts.js';
import { useGuestText } from './words.js';

type Preview = Schemas['GuestPreview'];

export type Expected = Record<'total' | 'due' | 'refund', number>;

interface OutcomeProps {
  title: string;
  /** What the guest has chosen. While it is undefined, `prompt` asks them to choose. */
  choice: object | undefined;
  prompt: string;
  preview: () => Promise<Preview>;
  change: ReturnType<typeof useChange<Expected>>;
  /** The button's words when nothing is due. */
  action: string;
  /** It is another booking, so this one's total is not shown beside it. */
  isNew?: boolean;
  above?: (preview: Preview) => ReactNode;
  below?: (preview: Preview) => ReactNode;
}

export function Outcome({
  title,
  choice,
  prompt,
  preview,
  change,
  action,
  isNew,
  above,
  below,
}: OutcomeProps) {
  const t = useGuestText();
  const format = useFormat();
  const { total: before } = useBooking();
  const takesCards = useTakesCards();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: useLink().key('preview', title, choice),
    queryFn: preview,
    enabled: choice !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  function body() {
    if (!choice) return <p className="soft">{prompt}</p>;
    if (error) {
      return (
        <>
          <GuestProblem error={error} />
          <Button busy={isFetching} onClick={() => void refetch()}>
            {t('outcome.retry')}
          </Button>
        </>
      );
    }
    if (!data) return <Loading heights={[24, 90, 52]} />;
    const { total, due, refund } = data;
    const expected = { total: total?.amount ?? 0, due: due?.amount ?? 0, refund: refund?.amount ?? 0 };
    const more =
      !isNew && before && before.amount !== expected.total
        ? [{ label: t('outcome.before'), money: before }]
        : [];
    return (
      <Form onSubmit={() => change.send(expected)}>
        {above?.(data)}
        {total && <Price bill={data} more={more} />}
        {total && <Verdict {...data} />}
        {below?.(data)}
        <GuestProblem error={change.error} />
        {expected.due && !takesCards ? (
          <p className="soft">{t('problem.online_payment_off')}</p>
        ) : (
          <Button type="submit" look="primary" wide busy={change.busy}>
            {expected.due ? t('outcome.pay', { amount: format.money(due!) }) : action}
          </Button>
        )}
      </Form>
    );
  }
  return <Section title={title}>{body()}</Section>;
}

type Amounts = Partial<Record<'due' | 'refund' | 'fee' | 'withheld' | 'balance', Money | null>>;

/** The bottom line, in words. */
export function Verdict({ due, refund, fee, withheld, balance }: Amounts) {
  const t = useGuestText();
  const format = useFormat();
  const { refundGoesToAnother, refundWaits } = useBooking();
  const amount = (money: Money) => ({ amount: format.money(money) });
  const headline = due?.amount
    ? t('outcome.due', amount(due))
    : refund?.amount
      ? t(refundGoesToAnother ? 'outcome.refundToPayer' : 'outcome.refund', amount(refund))
      : t(fee?.amount || withheld?.amount ? 'outcome.noRefund' : 'outcome.nothing');
  const notes = [
    refund?.amount && t(refundWaits ? 'outcome.refundWaits' : 'outcome.sameWay'),
    fee?.amount && t('outcome.fee', amount(fee)),
    withheld?.amount && t('outcome.withheld', amount(withheld)),
    balance?.amount && t('outcome.later', amount(balance)),
  ];
  return (
    <div className="guest-verdict" role="status">
      <strong>{headline}</strong>
      {notes.map((note) =>
        note ? (
          <p key={note} className="soft small">
            {note}
          </p>
        ) : null,
      )}
    </div>
  );
}
