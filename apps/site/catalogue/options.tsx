import type { Offering, Order } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Check, Stepper } from '../ui/fields.js';
import { asksGuests, MAX_GUESTS, unitsOf } from '../visitor/order.js';

interface OptionsProps {
  offering: Offering;
  order: Order;
  /** The most that can be had. */
  most: number;
  /** The lines of the order's price, which know what a ticket costs at the chosen time. */
  lines?: { kind: string; id?: string; unitAmount?: number }[];
  onChange: (changes: Partial<Order>) => void;
}

function Party({ offering, order, most, lines, onChange }: OptionsProps) {
  const t = useText();
  const format = useFormat();
  const { ticketTypes, price } = offering;
  const { tickets, guests } = order;
  const units = unitsOf(order);
  const asksQuantity = !tickets && Math.max(most, units) > 1;
  if (!tickets && !asksQuantity && !guests) return null;
  return (
    <section className="stack">
      <h2>{t(tickets ? 'party.tickets' : 'party.title')}</h2>
      {ticketTypes.map(({ id, name, amount: listed }, index) => {
        const count = tickets![index]!.quantity!;
        const amount = lines?.find((line) => line.kind === 'rate' && line.id === id)?.unitAmount ?? listed;
        return (
          <Stepper
            key={id}
            label={name}
            hint={
              price &&
              `${format.money({ ...price, amount })} ${price.per === 'booking' ? '' : t(`per.${price.per}`)}`
            }
            value={count}
            max={count + most - units}
            onChange={(quantity) => onChange({ tickets: tickets!.with(index, { type: id, quantity }) })}
          />
        );
      })}
      {asksQuantity && (
        <Stepper
          label={guests ? offering.name : t('party.quantity')}
          // Or four players would book four courts.
          hint={!guests && offering.name}
          value={units}
          min={1}
          max={most}
          onChange={(quantity) => onChange({ quantity })}
        />
      )}
      {asksGuests(offering) && (
        <Stepper
          label={t('party.guests')}
          value={guests!}
          min={units}
          max={MAX_GUESTS}
          onChange={(guests) => onChange({ guests })}
        />
      )}
      {most > 1 && units >= most && (
        <p className="soft small" role="status">
          {t(most < offering.maxQuantity ? 'party.noMore' : 'party.limit', { most })}
        </p>
      )}
    </section>
  );
}

function AddOns({ offering, order: { addOns: chosen = [] }, onChange }: OptionsProps) {
  const t = useText();
  const format = useFormat();
  const optional = offering.addOns.filter(({ required }) => !required);
  if (!optional.length) return null;
  return (
    <section className="stack">
      <h2>{t('addOns.title')}</h2>
      {optional.map(({ id, name, amount, per, maxQuantity }) => {
        const count = chosen.find((each) => each.id === id)?.quantity ?? 0;
        const cost = `${format.money({ ...offering.price!, amount })} ${per === 'booking' ? '' : t(`per.${per}`)}`;
        const set = (quantity: number) =>
          onChange({
            addOns: [...chosen.filter((each) => each.id !== id), ...(quantity ? [{ id, quantity }] : [])],
          });
        return maxQuantity > 1 ? (
          <Stepper key={id} label={name} hint={cost} value={count} max={maxQuantity} onChange={set} />
        ) : (
          <Check key={id} trailing checked={count > 0} onChange={(isOn) => set(Number(isOn))}>
            {name} <span className="soft small under">{cost}</span>
          </Check>
        );
      })}
    </section>
  );
}

/** How many, and with what. */
export const Options = (props: OptionsProps) => (
  <>
    <Party {...props} />
    <AddOns {...props} />
  </>
);
