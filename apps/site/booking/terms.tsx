import { serverNow } from '../api/clock.js';
import { HOUR } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Fact } from '../ui/parts.js';

interface TermsProps {
  terms: {
    deposit?: { percent?: number; amount?: number; refundable?: boolean; chargeBalanceDaysBefore?: number };
    cancellation?: { hoursBefore: number; refundPercent: number }[];
    returnDays?: number;
    approval?: { hours: number };
  };
  /** With it, deadlines are dates. Null: stock, which has no start. Absent: no time is chosen yet. */
  startsAt?: string | null;
  timeZone: string;
  /** Absent: it is free. */
  currency?: string;
  /** Nothing is paid when booking, so there is no deposit. */
  paysLater?: boolean;
}

/** What cancelling gives back, in plain sentences. */
export function useCancellation({ terms, startsAt, timeZone, currency }: TermsProps) {
  const t = useText();
  const format = useFormat();
  const zone = useZone(timeZone);
  if (startsAt === null) {
    if (!currency) return [];
    return [terms.returnDays ? t('terms.returns', { days: terms.returnDays }) : t('terms.noReturns')];
  }
  if (!currency) return [t('terms.cancelFree')];

  const deadlineOf = (hoursBefore: number) => Date.parse(startsAt!) - hoursBefore * HOUR;
  const tiers = (terms.cancellation ?? [{ hoursBefore: 0, refundPercent: 100 }])
    .filter(({ hoursBefore }) => !startsAt || deadlineOf(hoursBefore) > serverNow())
    .sort((a, b) => b.hoursBefore - a.hoursBefore);
  while (tiers.at(-1)?.refundPercent === 0) tiers.pop();
  if (!tiers.length) return [t('terms.noRefund')];

  const keepsDeposit = terms.deposit?.refundable === false;
  const sentences = tiers.map(({ hoursBefore, refundPercent: percent }) => {
    const until = startsAt
      ? t('terms.untilDate', { date: zone.deadline(deadlineOf(hoursBefore), 'short') })
      : hoursBefore
        ? t('terms.untilBefore', { length: format.duration(hoursBefore * 60, 'long') })
        : t('terms.untilStart');
    if (percent < 100) return t('terms.partRefund', { until, percent });
    return t(keepsDeposit ? 'terms.refundButDeposit' : 'terms.fullRefund', { until });
  });
  if (tiers.at(-1)!.hoursBefore) sentences.push(t('terms.thenNoRefund'));
  if (keepsDeposit) sentences.push(t('terms.depositKept'));
  return sentences;
}

/** What a visitor agrees to by booking: approval, a deposit, and the cost of cancelling. */
export function Terms(props: TermsProps) {
  const t = useText();
  const format = useFormat();
  const cancellation = useCancellation(props);
  const { currency, terms, paysLater } = props;
  const { approval, deposit } = terms;
  const days = deposit?.chargeBalanceDaysBefore;
  return (
    <>
      {approval && (
        <Fact icon="person">
          {t('terms.approval', { hours: approval.hours })} {currency && t('terms.approvalPaid')}
        </Fact>
      )}
      {deposit && currency && !paysLater && (
        <Fact icon="card">
          {deposit.amount === undefined
            ? t('terms.depositPercent', { percent: deposit.percent! })
            : t('terms.depositAmount', { amount: format.money({ amount: deposit.amount, currency }) })}{' '}
          {days !== undefined && t('terms.balanceCharged', { days })}
        </Fact>
      )}
      {cancellation.length > 0 && (
        <Fact icon="undo">
          {cancellation.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Fact>
      )}
    </>
  );
}
