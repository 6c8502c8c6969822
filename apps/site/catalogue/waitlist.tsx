import { useMutation, useSuspenseQuery } from '@tanstack/react-query';
import { ContactFields, contactIn } from '../account/contact.js';
import SignIn from '../account/sign-in.js';
import { api, codeOf, unwrap } from '../api/client.js';
import { offeringQuery } from '../api/site.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { setSearch, useSearch } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { Empty, Fact, Title } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { When } from '../ui/when.js';
import { customerToken } from '../visitor/account.js';
import { forgetDraft, readDraft } from '../visitor/draft.js';
import { addressOf, orderIn, unitsOf } from '../visitor/order.js';

export default function JoinWaitlist({ id }: { id: string }) {
  const t = useText();
  const format = useFormat();
  const { locale } = useLanguage();
  const { data: offering } = useSuspenseQuery(offeringQuery(id, locale));
  const search = useSearch();
  const order = orderIn(search, offering);
  const { addOns, resourceId, ...wanted } = order;
  const isSignedIn = customerToken.useValue();

  const { mutate, error, isPending } = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST('/v1/public/waitlist', { body: { ...wanted, customer: contactIn(readDraft(), locale) } }),
      ).catch((error: unknown) => {
        // An earlier press went through.
        if (codeOf(error) !== 'already_waiting') throw error;
      }),
    onSuccess: () => (setSearch({ joined: 1 }), forgetDraft()),
  });

  const wish = (
    <div className="stack tight">
      <h2>{offering.name}</h2>
      <When {...order} timeZone={offering.timeZone} />
      {order.checkOut && (
        <Fact icon="calendar">{`${format.day(order.checkIn!)} – ${format.day(order.checkOut)}`}</Fact>
      )}
      {unitsOf(order) > 1 && <Fact icon="tag">{t('party.count', { quantity: unitsOf(order) })}</Fact>}
    </div>
  );

  if (search.has('joined')) {
    return (
      <div className="narrow card divided">
        <Empty icon="check" title={t('waitlist.joined')} isPage>
          <p className="soft">{t('waitlist.next')}</p>
        </Empty>
        {wish}
      </div>
    );
  }
  return (
    <div className="narrow stack">
      <Link to={addressOf(order)} className="back">
        <Icon name="left" size={18} />
        {t('back')}
      </Link>
      <Title>{t('waitlist.join')}</Title>
      <p className="soft">{t('waitlist.next')}</p>
      <div className="card divided">
        {wish}
        {isSignedIn ? (
          <Form onSubmit={() => isPending || mutate()}>
            <ContactFields />
            <Problem error={error} />
            <Button type="submit" look="primary" wide busy={isPending}>
              {t('waitlist.join')}
            </Button>
          </Form>
        ) : (
          <SignIn why={t('waitlist.why')} />
        )}
      </div>
    </div>
  );
}
