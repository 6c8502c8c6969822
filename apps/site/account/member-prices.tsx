import { lazy, useState } from 'react';
import { useSite } from '../api/site.js';
import { isFramed } from '../frame/frame.js';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Fact } from '../ui/parts.js';
import { Loaded } from '../ui/problems.js';
import { useMe } from '../visitor/account.js';

const SignIn = lazy(() => import('./sign-in.js'));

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
