import type { Offering } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { ROOT } from '../routing/address.js';

export const ICONS = {
  grid: 'clock',
  range: 'clock',
  nights: 'moon',
  slots: 'ticket',
  stock: 'box',
} as const;

export const Picture = ({ url, alt, lazy }: { url: string; alt?: string | null; lazy?: boolean }) => (
  <img className="picture" src={ROOT + url} alt={alt ?? ''} loading={lazy ? 'lazy' : undefined} />
);

/** As `From €70 per night`. */
export function ListPrice({ offering: { price, tax } }: { offering: Offering }) {
  const t = useText();
  const format = useFormat();
  if (!price || (!price.amount && !price.varies)) return <b>{t('price.free')}</b>;
  const amount = format.money(price, { brief: true });
  return (
    <span>
      <b>{price.varies ? t('price.from', { amount }) : amount}</b>{' '}
      <span className="soft">
        {price.per !== 'booking' && t(`per.${price.per}`)} {tax?.included === false && t('price.plusTax')}
      </span>
    </span>
  );
}
