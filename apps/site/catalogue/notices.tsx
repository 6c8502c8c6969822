import { useMutation } from '@tanstack/react-query';
import { lazy, useState } from 'react';
import { useSite } from '../api/site.js';
import type { Booking } from '../api/types.js';
import { isFramed } from '../frame/frame.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Button } from '../ui/button.js';
import { Fact, Notice } from '../ui/parts.js';
import { Loaded, Problem } from '../ui/problems.js';
import { useMe } from '../visitor/account.js';
import { type KnownCart, removeLine } from '../visitor/carts.js';

const SignIn = lazy(() => import('../account/sign-in.js'));

/** For someone who has come back to choose another time, and may not mean to have both. */
export function InCart({ known, line }: { known: KnownCart; line: Booking }) {
  const t = useText();
  const { locale } = useLanguage();
  const zone = useZone(line.timeZone);
  const { mutate, error, isPending } = useMutation({ mutationFn: () => removeLine(known, locale, line.id) });
  return (
    <>
      <Notice>
        <div className="spread">
          <span>{t('order.alsoInCart', { time: zone.span(line.startsAt!, line.endsAt!, 'short') })}</span>
          <Button look="quiet" busy={isPending} onClick={() => mutate()}>
            {t('cart.remove')}
          </Button>
        </div>
      </Notice>
      <Problem error={error} />
    </>
  );
}

export function MemberPrices() {
  const t = useText();
  const me = useMe();
  const { mail } = useSite();
  const [isOpen, setIsOpen] = useState(false);
  if (mail === 'none') return null;
  if (me)
    return <Fact icon="person">{t(me.isMember ? 'member.yes' : 'member.no', { email: me.email })}</Fact>;
  if (isFramed) return <Fact icon="person">{t('member.atCheckout')}</Fact>;
  if (isOpen) {
    return (
      <Loaded heights={[160]}>
        <SignIn why={t('member.why')} />
      </Loaded>
    );
  }
  return (
    <Fact icon="person">
      <Button look="quiet" onClick={() => setIsOpen(true)}>
        {t('member.ask')}
      </Button>
    </Fact>
  );
}
