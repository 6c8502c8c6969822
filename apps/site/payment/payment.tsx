import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useSite } from '../api/site.js';
import { type Money, useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Check, Form } from '../ui/fields.js';
import { Notice } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { StripeForm } from './stripe-form.js';

const TEST_CARDS = { good: '4242 4242 4242 4242', declined: '4000 0000 0000 0002' };
type TestCard = keyof typeof TEST_CARDS;

interface PaymentProps {
  due: Money;
  clientSecret: string;
  /** Where a bank sends the payer back to. Stripe learns it, and this page's address, so neither may hold a secret. */
  returnPath: string;
  /** In place of "Pay" and the amount. */
  label?: string;
  payWithTestCard: (card: TestCard) => Promise<{ declined: boolean }>;
  /** The payment was made, or can no longer be. Only the service knows how things stand, so ask it. */
  onSettled: (outcome: 'paid' | 'gone') => unknown;
  onDeclined?: () => unknown;
}

function TestCards({ label, payWithTestCard, onSettled, onDeclined }: PaymentProps) {
  const t = useText();
  const [card, setCard] = useState<TestCard>('good');
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => payWithTestCard(card),
    onSuccess: ({ declined }) => (declined ? onDeclined?.() : onSettled('paid')),
    onError: () => onSettled('gone'),
  });
  return (
    <Form onSubmit={() => isPending || mutate()}>
      <Notice>{t('pay.sandbox')}</Notice>
      <fieldset className="stack tight" aria-label={t('pay.testCard')}>
        {(['good', 'declined'] as const).map((each) => (
          <Check
            key={each}
            type="radio"
            name="card"
            tile
            checked={card === each}
            onChange={() => setCard(each)}
          >
            <b>{t(`pay.card.${each}`)}</b>
            <span className="soft small under">{TEST_CARDS[each]}</span>
          </Check>
        ))}
      </fieldset>
      {data?.declined && <Notice tone="bad">{t('pay.declined')}</Notice>}
      <Problem error={error} />
      <Button type="submit" look="primary" wide busy={isPending}>
        {label}
      </Button>
    </Form>
  );
}

/** Stripe's Payment Element, or test cards in a sandbox. */
export function Payment(props: PaymentProps) {
  const t = useText();
  const format = useFormat();
  const { payments } = useSite();
  const label = props.label ?? t('pay.amount', { amount: format.money(props.due) });
  if (payments.kind === 'test') return <TestCards {...props} label={label} />;
  if (!payments.publishableKey) return <Notice tone="warn">{t('problem.online_payment_off')}</Notice>;
  return (
    <StripeForm key={props.clientSecret} {...props} label={label} publishableKey={payments.publishableKey} />
  );
}
