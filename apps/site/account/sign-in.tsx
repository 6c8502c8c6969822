import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from '../api/client.js';
import { serverNow } from '../api/clock.js';
import { useSite } from '../api/site.js';
import { stored } from '../api/stored.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Field, Form } from '../ui/fields.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { customerToken } from '../visitor/account.js';
import { about, cartsInUse, editCart } from '../visitor/carts.js';
import { editDraft, useDraft } from '../visitor/draft.js';

/** A phone may drop the page while its owner reads their mail, so this outlives a reload. */
const awaited = stored<{ email: string; challenge: string; expiresAt: string }>('code', 'sessionStorage');

export function useAwaitedCode() {
  const sent = awaited.useValue();
  return sent && Date.parse(sent.expiresAt) > serverNow() ? sent : undefined;
}

export async function mailCode(email: string, locale: string) {
  const { challenge, expiresAt } = await unwrap(
    api.POST('/v1/public/sign-in-codes', { body: { email, locale } }),
  );
  awaited.set({ email, challenge, expiresAt });
}

async function signIn(code: string, locale: string) {
  const { email, challenge } = awaited.get()!;
  const signedIn = await unwrap(api.POST('/v1/public/sign-ins', { body: { email, challenge, code } }));
  customerToken.set(signedIn.customerToken);
  // What is in the cart gets their prices. If that fails, checkout tries again and says why.
  await Promise.allSettled(
    cartsInUse().map((known) =>
      editCart(known, locale, () => unwrap(api.POST('/v1/public/cart/sign-in', about(known, locale)))),
    ),
  );
  awaited.set(undefined);
}

/** Asks for the code that has been mailed. */
export function CodeForm({ email, onDone }: { email: string; onDone?: () => void }) {
  const t = useText();
  const { locale } = useLanguage();
  const { mail } = useSite();
  const [code, setCode] = useState('');
  const entering = useMutation({ mutationFn: () => signIn(code, locale), onSuccess: () => onDone?.() });
  const resending = useMutation({
    mutationFn: () => mailCode(email, locale),
    onMutate: () => entering.reset(),
  });
  return (
    <Form onSubmit={() => entering.isPending || (resending.reset(), entering.mutate())}>
      <p>{t('code.sent', { email })}</p>
      {mail === 'inbox' && <Notice>{t('code.inbox')}</Notice>}
      <Field
        label={t('code.label')}
        className="input code"
        inputMode="numeric"
        autoComplete="one-time-code"
        pattern="\d{6}"
        autoFocus
        value={code}
        onChange={(typed) => setCode(typed.replace(/\s/g, ''))}
      />
      <Problem error={entering.error ?? resending.error} />
      {resending.isSuccess && <Notice tone="good">{t('code.resent')}</Notice>}
      <Button type="submit" look="primary" wide busy={entering.isPending}>
        {t('code.confirm')}
      </Button>
      <div className="apart">
        <Button look="quiet" busy={resending.isPending} onClick={() => resending.mutate()}>
          {t('code.again')}
        </Button>
        <Button look="quiet" onClick={() => awaited.set(undefined)}>
          {t('code.otherAddress')}
        </Button>
      </div>
    </Form>
  );
}

/** An address, and then the code that is mailed to it. There is no password. */
export default function SignIn({ why }: { why: string }) {
  const t = useText();
  const { locale } = useLanguage();
  const { email } = useDraft();
  const sent = useAwaitedCode();
  const { mutate, error, isPending } = useMutation({ mutationFn: () => mailCode(email, locale) });
  if (sent) return <CodeForm email={sent.email} />;
  return (
    <Form onSubmit={() => isPending || mutate()}>
      <p className="soft">{why}</p>
      <Field
        label={t('details.email')}
        type="email"
        autoComplete="email"
        value={email}
        onChange={(typed) => editDraft({ email: typed })}
      />
      <Problem error={error} />
      <Button type="submit" look="primary" wide busy={isPending}>
        {t('code.send')}
      </Button>
    </Form>
  );
}
