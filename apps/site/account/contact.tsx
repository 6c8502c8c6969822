import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Field } from '../ui/fields.js';
import { Problem } from '../ui/problems.js';
import { signOut, useMe } from '../visitor/account.js';
import { type Draft, editDraft, forgetDraft, readDraft, useDraft } from '../visitor/draft.js';

export function SignedInAs({ email }: { email: string }) {
  const t = useText();
  const { mutate, error, isPending } = useMutation({ mutationFn: signOut, onSuccess: forgetDraft });
  return (
    <>
      <div className="apart small">
        <span className="soft">{t('account.as', { email })}</span>
        <Button look="quiet" busy={isPending} onClick={() => mutate()}>
          {t('account.signOut')}
        </Button>
      </div>
      <Problem error={error} />
    </>
  );
}

/** As the API takes them. */
export const contactIn = ({ name, phone }: Draft, locale: string) => ({
  name: name.trim(),
  phone: phone.trim() || undefined,
  locale,
});

/** Name, address and phone, inside a `Form`. Someone who has signed in has given the address already. */
export function ContactFields() {
  const t = useText();
  const draft = useDraft();
  const me = useMe();
  useEffect(() => {
    if (!me) return;
    const { name, phone } = readDraft();
    editDraft({ email: me.email, name: name || (me.name ?? ''), phone: phone || (me.phone ?? '') });
  }, [me]);
  const bound = (field: 'name' | 'email' | 'phone') => ({
    name: field,
    label: t(`details.${field}`),
    value: draft[field],
    onChange: (typed: string) => editDraft({ [field]: typed }),
  });
  return (
    <>
      {me && <SignedInAs email={me.email} />}
      <Field {...bound('name')} autoComplete="name" maxLength={60} pattern=".*\S.*" />
      {!me && <Field {...bound('email')} type="email" autoComplete="email" hint={t('details.emailHint')} />}
      <Field {...bound('phone')} type="tel" autoComplete="tel" optional />
    </>
  );
}
