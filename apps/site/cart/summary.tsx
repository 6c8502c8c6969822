import { useMutation, useQueries } from '@tanstack/react-query';
import { MemberPrices } from '../account/member-prices.js';
import { offeringQuery } from '../api/site.js';
import type { Booking } from '../api/types.js';
import { Price, rowsOf, useSplit } from '../booking/price.js';
import { BookingFacts } from '../booking/summary.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { ROOT } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Field, Form } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { Amounts, Badge } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { type KnownCart, type ReadCart, removeLine } from '../visitor/carts.js';
import { editDraft, useDraft } from '../visitor/draft.js';
import { addressOf, orderOf } from '../visitor/order.js';
import { asksForCode, setPromoCode, usePaysAtDesk } from './checkout.js';

interface LineProps {
  known: KnownCart;
  line: Booking;
  picture?: string;
  canEdit: boolean;
}

function Line({ known, line, picture, canEdit }: LineProps) {
  const t = useText();
  const { locale } = useLanguage();
  const { mutate, error, isPending } = useMutation({ mutationFn: () => removeLine(known, locale, line.id) });
  return (
    <section className="line stack" aria-label={line.name}>
      <div className="stack tight">
        <h2>
          {picture && <img src={ROOT + picture} alt="" />}
          <span>{line.name}</span>
        </h2>
        <BookingFacts booking={line} />
      </div>
      {line.total && <Amounts rows={rowsOf(line)} />}
      {canEdit && (
        <div className="row">
          <Link to={addressOf(orderOf(line))} className="button quiet">
            {t('cart.change')}
          </Link>
          <Button look="quiet" busy={isPending} onClick={() => mutate()}>
            {t('cart.remove')}
          </Button>
        </div>
      )}
      <Problem error={error} />
    </section>
  );
}

function PromoCode({ known, cart }: ReadCart) {
  const t = useText();
  const { locale } = useLanguage();
  const { typedCode: typed } = useDraft();
  const setTyped = (typedCode: string) => editDraft({ typedCode });
  const { mutate, error, isPending } = useMutation({
    mutationFn: (code?: string) => setPromoCode(known, locale, code),
  });
  if (!cart.promoCode && typed !== undefined) {
    return (
      <Form onSubmit={() => isPending || mutate(typed)}>
        <div className="with-button">
          <Field
            label={t('promo.label')}
            autoFocus={!typed}
            autoComplete="off"
            autoCapitalize="characters"
            maxLength={64}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" busy={isPending}>
            {t('promo.apply')}
          </Button>
        </div>
        <Problem error={error} />
      </Form>
    );
  }
  return (
    <>
      <div className="row">
        {cart.promoCode && <Badge tone="good">{cart.promoCode}</Badge>}
        <Button
          look="quiet"
          busy={isPending}
          onClick={() => (cart.promoCode ? mutate(undefined) : setTyped(''))}
        >
          {t(cart.promoCode ? 'promo.remove' : 'promo.add')}
        </Button>
      </div>
      {cart.promoCode && <Problem error={error} />}
    </>
  );
}

export function Summary({ known, cart, canEdit }: ReadCart & { canEdit: boolean }) {
  const t = useText();
  const { total, due, bookings } = cart;
  const { locale } = useLanguage();
  const ids = [...new Set(bookings.map(({ offeringId }) => offeringId))];
  const offerings = useQueries({ queries: ids.map((id) => offeringQuery(id, locale)) }).flatMap(
    ({ data }) => data ?? [],
  );
  const atDesk = usePaysAtDesk(cart) && canEdit;
  const split = useSplit(total, atDesk && due ? { ...due, amount: 0 } : due);
  return (
    <div className="stack">
      <div className="card divided">
        {bookings.map((line) => (
          <Line
            key={line.id}
            {...{ known, line, canEdit }}
            picture={offerings.find(({ id }) => id === line.offeringId)?.pictures[0]?.url}
          />
        ))}
        {total && (
          <div className="stack">
            <Price bill={cart} more={split} />
            {canEdit && (asksForCode(cart) || cart.promoCode) && <PromoCode known={known} cart={cart} />}
            {canEdit && offerings.some(({ hasMemberPrices }) => hasMemberPrices) && <MemberPrices />}
          </div>
        )}
      </div>
      {canEdit && (
        <Link to="/book" className="back">
          <Icon name="plus" size={18} />
          {t('cart.addMore')}
        </Link>
      )}
    </div>
  );
}
