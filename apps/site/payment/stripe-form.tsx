import type { Appearance, StripeConstructorOptions, StripeElements } from '@stripe/stripe-js';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { ROOT } from '../routing/address.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/fields.js';
import { Fact, Loading, Notice } from '../ui/parts.js';
import { Failed, Problem } from '../ui/problems.js';

interface StripeFormProps {
  publishableKey: string;
  clientSecret: string;
  returnPath: string;
  label: string;
  onSettled: (outcome: 'paid' | 'gone') => unknown;
  onDeclined?: () => unknown;
}

/** Stripe draws in a frame of its own, which our stylesheet does not reach. */
function appearanceOfPage(): Appearance {
  const { dataset, style } = document.documentElement;
  const theme = dataset.theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
  const accent = style.getPropertyValue(`--accent-${theme}`);
  return {
    theme: theme === 'dark' ? 'night' : 'stripe',
    variables: { borderRadius: '10px', ...(accent && { colorPrimary: accent }) },
  };
}

/** The card goes from the visitor's browser to Stripe, whose script is fetched only now. */
export function StripeForm({
  publishableKey,
  clientSecret,
  returnPath,
  label,
  onSettled,
  onDeclined,
}: StripeFormProps) {
  const t = useText();
  const { language, locale } = useLanguage();
  const spoken = (locale === 'pt-BR' ? locale : language) as StripeConstructorOptions['locale'];
  const script = useQuery({
    queryKey: ['stripe', publishableKey, spoken],
    queryFn: async () =>
      (await import('@stripe/stripe-js/pure')).loadStripe(publishableKey, { locale: spoken }),
    staleTime: 'static',
    structuralSharing: false,
  });
  const stripe = script.data;

  const place = useRef<HTMLDivElement>(null);
  const [elements, setElements] = useState<StripeElements>();
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (!stripe || hasFailed) return undefined;
    const made = stripe.elements({ clientSecret, appearance: appearanceOfPage() });
    const element = made.create('payment');
    element.on('ready', () => setElements(made));
    element.on('loaderror', () => setHasFailed(true));
    element.mount(place.current!);
    return () => {
      element.destroy();
      setElements(undefined);
    };
  }, [stripe, clientSecret, hasFailed]);

  // Back from a bank's page, a browser may restore this one as it was left, with its button waiting for good.
  useEffect(() => {
    const reloadIfRestored = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
    addEventListener('pageshow', reloadIfRestored);
    return () => removeEventListener('pageshow', reloadIfRestored);
  }, []);

  const { mutate, data, error, isPending } = useMutation({
    async mutationFn() {
      const confirmParams = { return_url: ROOT + returnPath };
      const { error } = await stripe!.confirmPayment({
        elements: elements!,
        confirmParams,
        redirect: 'if_required',
      });
      // Another tab has paid, or the payment was withdrawn.
      const isGone = error?.code === 'payment_intent_unexpected_state';
      if (!error || isGone) await onSettled(isGone ? 'gone' : 'paid');
      else if (error.type !== 'validation_error') await onDeclined?.();
      return isGone ? undefined : error;
    },
  });

  if (script.error || hasFailed) {
    const retry = () => (hasFailed ? (setHasFailed(false), onSettled('gone')) : script.refetch());
    return <Failed error={script.error} retry={retry} />;
  }
  return (
    <Form onSubmit={() => elements && !isPending && mutate()}>
      {!stripe && <Loading heights={[46, 46, 46]} />}
      <div ref={place} />
      {/* Stripe words these in the visitor's language. */}
      {data && <Notice tone="bad">{data.message ?? t('pay.declined')}</Notice>}
      <Problem error={error} />
      <Button type="submit" look="primary" wide busy={isPending} disabled={!elements}>
        {label}
      </Button>
      <div className="soft">
        <Fact icon="lock">{t('pay.secure')}</Fact>
      </div>
    </Form>
  );
}
