import { type Money, useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { type AmountRow, Amounts } from '../ui/parts.js';

interface Bill {
  lines?: { description: string; amount: number }[];
  total: Money | null;
  tax: Money | null;
}

export const rowsOf = ({ lines = [], total }: Bill): AmountRow[] =>
  total ? lines.map(({ description, amount }) => ({ label: description, money: { ...total, amount } })) : [];

/** The lines of a price and their total, and then `more`, such as what is due now. Nothing, if it is free. */
export function Price({ bill, more = [] }: { bill: Bill; more?: (AmountRow | false | null | undefined)[] }) {
  const t = useText();
  const format = useFormat();
  const { total, tax } = bill;
  if (!total) return null;
  return (
    <div className="stack tight">
      <Amounts rows={[...rowsOf(bill), { label: t('price.total'), money: total, isTotal: true }]} />
      {Boolean(tax?.amount) && <p className="soft small">{t('price.tax', { tax: format.money(tax!) })}</p>}
      {more.some(Boolean) && <Amounts rows={more} />}
    </div>
  );
}

/** For `more`, when only a part of the total is paid now. */
export function useSplit(total: Money | null, now: Money | null): AmountRow[] {
  const t = useText();
  if (!total || !now || now.amount >= total.amount) return [];
  const later = { label: t('price.later'), money: { ...total, amount: total.amount - now.amount } };
  return now.amount ? [{ label: t('price.now'), money: now, isTotal: true }, later] : [later];
}
