import './guest.css';
import { usePath, useSearch } from '../routing/address.js';
import { Empty } from '../ui/parts.js';
import { Loaded } from '../ui/problems.js';
import { AnswersStep } from './answers.js';
import { CancelStep } from './cancel.js';
import { paying } from './change.js';
import { EntryPage, useEntry } from './entry.js';
import { type Booking, type Step, Token, useBooking } from './link.js';
import { MoveStep } from './move.js';
import { Overview } from './overview.js';
import { PayPage } from './pay.js';
import { RenewStep } from './renew.js';
import { ReturnStep } from './return.js';
import { useGuestText } from './words.js';

const STEPS = {
  move: { Page: MoveStep, needs: 'canMove' },
  return: { Page: ReturnStep, needs: 'canReduce' },
  cancel: { Page: CancelStep, needs: 'canCancel' },
  answers: { Page: AnswersStep, needs: 'canAnswer' },
  renew: { Page: RenewStep, needs: 'renewable' },
} satisfies Record<Step, { Page: unknown; needs: keyof Booking }>;

function BookingPages() {
  const booking = useBooking();
  const name = useSearch().get('step');
  const step = Object.entries(STEPS).find(([each]) => each === name)?.[1];
  return step && booking[step.needs] ? <step.Page /> : <Overview isTooLate={step !== undefined} />;
}

function EntryOrOffer() {
  const entry = useEntry();
  return entry.hasBooking ? <BookingPages /> : <EntryPage entry={entry} />;
}

function Unknown({ about }: { about: 'dead' | 'returned' }) {
  const t = useGuestText();
  return (
    <Empty icon={about === 'dead' ? 'lock' : 'mail'} title={t(`${about}.title`)} isPage>
      <p className="soft">{t(`${about}.text`)}</p>
    </Empty>
  );
}

export default function Guest() {
  const last = usePath().split('/')[2] ?? '';
  const isEntry = useSearch().has('waitlist');
  const payment = paying.useValue();
  const isPaying = last === 'pay' || last === 'return';
  if (isPaying && !payment) return <Unknown about="returned" />;
  return (
    <Token value={isPaying ? payment!.token : last}>
      <Loaded heights={[90, 200, 160]} missing={<Unknown about="dead" />}>
        {isPaying ? (
          <PayPage paymentIntentId={payment!.paymentIntentId} />
        ) : isEntry ? (
          <EntryOrOffer />
        ) : (
          <BookingPages />
        )}
      </Loaded>
    </Token>
  );
}
