import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { MemberPrices } from '../account/member-prices.js';
import { serverNow, useHasCome } from '../api/clock.js';
import { offeringQuery, useSite } from '../api/site.js';
import type { Offering } from '../api/types.js';
import { Price, useSplit } from '../booking/price.js';
import { Terms } from '../booking/terms.js';
import { isFramed } from '../frame/frame.js';
import { DAY } from '../language/days.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Picker } from '../pickers/picker.js';
import { type Chosen, isComplete } from '../pickers/source.js';
import { useSearch } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Icon } from '../ui/icon.js';
import { Empty, Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { When } from '../ui/when.js';
import { overlaps, unitsOf } from '../visitor/order.js';
import { About } from './about.js';
import { Gone, isGone } from './gone.js';
import { Bought, InCart, InTheWay, Replaced } from './in-cart.js';
import { Options } from './options.js';
import { hasTime, useAvailable, useSource } from './queries.js';
import { Resources } from './resources.js';
import { useOrder } from './use-order.js';

const NO_TIME = { startsAt: undefined, endsAt: undefined, checkIn: undefined, checkOut: undefined };

/** What follows a time is often below the fold. Someone who is moving through the times by keyboard is left in place. */
function showNextStep() {
  if (document.activeElement?.matches(':focus-visible')) return;
  const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
  requestAnimationFrame(() =>
    document.querySelector('.chooser > :nth-child(2)')?.scrollIntoView({ block: 'nearest', behavior }),
  );
}

function Chooser({ offering }: { offering: Offering }) {
  const t = useText();
  const format = useFormat();
  const { payments } = useSite();
  const { timing, timeZone, resources, price, terms, waitlist, horizonDays } = offering;
  const {
    order,
    isWhole,
    own,
    inCart,
    replaced,
    bought,
    isUnchanged,
    error,
    bill,
    isPricing,
    change,
    ...next
  } = useOrder(offering);
  const source = useSource(
    offering,
    order.resourceId,
    own.map(({ line }) => line),
  );
  const available = useAvailable(offering, order, source);
  const split = useSplit(bill?.total ?? null, bill?.dueUpFront ?? null);
  // A picker remembers its month, so it starts afresh when a time is chosen elsewhere.
  const [jumps, setJumps] = useState(0);

  const isStock = timing.type === 'stock';
  const inTheWay =
    isGone(error) && !replaced && !inCart ? own.find(({ line }) => overlaps(order, line)) : undefined;
  const mayWait = waitlist && !bought && !inTheWay && isGone(error) && error.code === 'slot_taken';
  const cannotPay = payments.kind === 'none' && !offering.payAtDesk && Boolean(bill?.dueUpFront?.amount);
  const anew = terms.approval ? 'order.request' : 'order.reserve';
  const onward = isUnchanged ? 'cart.go' : (inCart ?? replaced) ? 'order.update' : anew;
  const choose = (time: Chosen) => change({ ...NO_TIME, ...time });

  return (
    <div className="chooser card divided">
      {!isStock && (
        <section className="stack">
          <h2>
            {t(timing.type === 'nights' || timing.type === 'slots' ? `choose.${timing.type}` : 'choose.time')}
          </h2>
          {own.map((each) => each !== inCart && each !== replaced && <InCart key={each.line.id} {...each} />)}
          <Resources
            resources={resources}
            value={order.resourceId}
            onChange={(resourceId) => change({ resourceId })}
          />
          <Picker
            key={jumps}
            {...{ timing, timeZone, source }}
            value={order}
            mayWait={waitlist}
            opensOn={offering.nextStartsAt}
            endsOn={
              offering.lastStartsAt ??
              (horizonDays ? new Date(serverNow() + horizonDays * DAY).toISOString() : null)
            }
            onChange={(time) => (choose(time), isComplete(time) && showNextStep())}
          />
        </section>
      )}
      {bought && <Bought {...bought} />}
      {inTheWay && <InTheWay line={inTheWay.line} />}
      {isGone(error) && !bought && !inTheWay && (
        <Gone
          {...{ offering, order, available }}
          refusal={error}
          onChoose={(time) => (choose(time), setJumps(jumps + 1))}
        />
      )}
      {hasTime(offering, order) && (!isGone(error) || mayWait || unitsOf(order) > 1) && (
        <Options
          {...{ offering, order }}
          most={Math.min(offering.maxQuantity, mayWait ? Infinity : (available ?? Infinity))}
          lines={bill?.lines}
          onChange={change}
        />
      )}
      <section className="stack close">
        {bill && <When {...bill} timeZone={timeZone} />}
        <Terms
          terms={terms}
          timeZone={timeZone}
          currency={price?.currency}
          startsAt={isStock ? null : (bill?.startsAt ?? undefined)}
        />
      </section>
      <section className="stack" aria-busy={isPricing}>
        {bill && <Price bill={bill} more={split} />}
        {offering.hasMemberPrices && <MemberPrices />}
        {isUnchanged && !next.isReserving && <Notice tone="good">{t('order.inCart')}</Notice>}
        {replaced && <Replaced line={replaced.line} />}
        {cannotPay && <Notice tone="warn">{t('problem.online_payment_off')}</Notice>}
        {!isGone(error) && <Problem error={error} />}
      </section>
      {isWhole && !cannotPay && (mayWait || !isGone(error)) && (
        <div className="onward">
          <b className="amount" aria-live="polite">
            {bill && (bill.total ? format.money(bill.total) : t('price.free'))}
            {!bill && isPricing && <span className="spinner" />}
          </b>
          <Button look="primary" busy={next.isReserving} onClick={mayWait ? next.joinWaitlist : next.reserve}>
            {t(mayWait ? 'waitlist.join' : onward)}
          </Button>
        </div>
      )}
    </div>
  );
}

function Sales({ offering }: { offering: Offering }) {
  const t = useText();
  const zone = useZone(offering.timeZone);
  const { opensAt, closesAt } = offering.salesWindow ?? {};
  const [hasOpened, hasClosed] = [useHasCome(opensAt), useHasCome(closesAt)];
  const isEarly = opensAt && !hasOpened;
  if (!isEarly && !hasClosed) return <Chooser offering={offering} />;
  return (
    <div className="card">
      <Empty icon="clock" title={t(isEarly ? 'sales.notOpen' : 'sales.closed')}>
        {isEarly && (
          <p className="soft">
            {t('sales.opensAt', { date: zone.dateAndTime(opensAt), zone: zone.label(opensAt) })}
          </p>
        )}
      </Empty>
    </div>
  );
}

export function OfferingPage({ id }: { id: string }) {
  const t = useText();
  const { data: offering } = useSuspenseQuery(offeringQuery(id, useLanguage().locale));
  const isOnlyOne = useSearch().has('only') && isFramed;
  return (
    <div className="stack">
      {!isOnlyOne && (
        <Link to="/book" className="back">
          <Icon name="left" size={18} />
          {t('list.all')}
        </Link>
      )}
      <div className="columns">
        <About offering={offering} />
        <Sales offering={offering} />
      </div>
    </div>
  );
}
