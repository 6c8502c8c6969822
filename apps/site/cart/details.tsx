import { useMutation } from '@tanstack/react-query';
import { ContactFields } from '../account/contact.js';
import { CodeForm, mailCode, useAwaitedCode } from '../account/sign-in.js';
import { codeOf } from '../api/client.js';
import { useSite } from '../api/site.js';
import type { Booking, Cart } from '../api/types.js';
import { Questions } from '../booking/questions.js';
import { Terms } from '../booking/terms.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { navigate } from '../routing/address.js';
import { Button } from '../ui/button.js';
import { Check, Form } from '../ui/fields.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { customerToken } from '../visitor/account.js';
import { pathOf, type ReadCart } from '../visitor/carts.js';
import { answersKey, editDraft, readDraft, useDraft } from '../visitor/draft.js';
import { checkOut, termsToAccept, usePaysAtDesk } from './checkout.js';

function LineQuestions({ line }: { line: Booking }) {
  const t = useText();
  const { answers } = useDraft();
  const key = answersKey(line);
  return (
    <section className="stack">
      <h2>{t('details.about', { name: line.name })}</h2>
      <Questions
        {...line}
        ticketNames={line.tickets?.flatMap(({ name, quantity }) => Array<string>(quantity).fill(name))}
        answers={answers[key] ?? {}}
        onChange={(given) => editDraft({ answers: { ...answers, [key]: given } })}
      />
    </section>
  );
}

function HowToPay({ cart }: { cart: Cart }) {
  const t = useText();
  const format = useFormat();
  const { payments } = useSite();
  const atDesk = usePaysAtDesk(cart);
  if (!cart.canPayAtDesk || !cart.due?.amount) return null;
  const choice = (isDesk: boolean, title: string, hint: string) => (
    <Check
      type="radio"
      name="how"
      tile
      checked={atDesk === isDesk}
      onChange={() => editDraft({ atDesk: isDesk })}
    >
      <b>{title}</b> <span className="soft small under">{hint}</span>
    </Check>
  );
  return (
    <section className="stack">
      <h2 id="how-to-pay">{t('how.title')}</h2>
      <div className="stack tight" role="radiogroup" aria-labelledby="how-to-pay">
        {payments.kind !== 'none' &&
          choice(false, t('how.online'), t('how.onlineHint', { amount: format.money(cart.due) }))}
        {choice(true, t('how.desk'), t('how.deskHint', { amount: format.money(cart.total!) }))}
      </div>
    </section>
  );
}

function Conditions({ cart }: { cart: Cart }) {
  const t = useText();
  const { termsUrl, privacyUrl } = useSite().business;
  const { accepted } = useDraft();
  const atDesk = usePaysAtDesk(cart);
  const terms = termsToAccept(cart);
  const link = (href: string, words: string) => (
    <a href={href} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
  return (
    <>
      <h2>{t('details.conditions')}</h2>
      {cart.bookings.map((line) => (
        <div key={line.id} className="stack tight">
          {cart.bookings.length > 1 && <h3>{line.name}</h3>}
          <Terms {...line} currency={line.total?.currency} paysLater={atDesk} />
        </div>
      ))}
      {terms && (
        <Check
          required
          checked={accepted === terms}
          onChange={(isOn) => editDraft({ accepted: isOn ? terms : undefined })}
        >
          {t('details.accept')} <span className="soft small under prose">{terms}</span>
        </Check>
      )}
      {(termsUrl ?? privacyUrl) && (
        <p className="soft small">
          {termsUrl && t('details.agree')}
          <span className="row">
            {termsUrl && link(termsUrl, t('footer.terms'))}
            {privacyUrl && link(privacyUrl, t('footer.privacy'))}
          </span>
        </p>
      )}
    </>
  );
}

/** `wasStopped`: the visitor was paying, and that payment has been withdrawn. */
export function Details({ known, cart, wasStopped }: ReadCart & { wasStopped: boolean }) {
  const t = useText();
  const { locale } = useLanguage();
  const atDesk = usePaysAtDesk(cart);
  const awaited = useAwaitedCode();
  const { mutate, error, isPending, isIdle } = useMutation({
    mutationFn: () =>
      checkOut(known, cart, locale, atDesk).catch(async (error: unknown) => {
        if (codeOf(error) !== 'sign_in_required' || customerToken.get()) throw error;
        await mailCode(readDraft().email.trim(), locale);
      }),
    onSuccess: (secret) => secret && navigate(`${pathOf(known)}?step=pay`, { replace: wasStopped }),
  });

  if (awaited && readDraft().sent) {
    return (
      <div className="stack">
        <h2>{t('code.title')}</h2>
        <CodeForm email={awaited.email} onDone={mutate} />
      </div>
    );
  }
  const isRequest = cart.bookings.some(({ terms }) => terms.approval);
  const onward =
    cart.due?.amount && !atDesk
      ? 'details.toPayment'
      : isRequest
        ? 'details.request'
        : atDesk
          ? 'details.bookAtDesk'
          : 'details.book';
  return (
    <Form onSubmit={() => isPending || mutate()}>
      {wasStopped && isIdle && <Notice tone="bad">{t('pay.stopped')}</Notice>}
      <div className="divided">
        <section className="stack">
          <h2>{t('details.title')}</h2>
          <ContactFields />
        </section>
        {cart.bookings.map(
          (line) => line.questions.length > 0 && <LineQuestions key={line.id} line={line} />,
        )}
        <HowToPay cart={cart} />
        <section className="stack">
          <Conditions cart={cart} />
        </section>
      </div>
      <Problem error={error} />
      <Button type="submit" look="primary" wide busy={isPending}>
        {t(onward)}
      </Button>
    </Form>
  );
}
