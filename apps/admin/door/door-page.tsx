import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { plural } from '../ui/format.js';
import type { Answer } from './answers.js';
import { Camera } from './camera.js';
import { EventChoice, Events, HowManyAreIn, WrongEntries } from './counts.js';
import { Finder } from './finder.js';
import { ticketsIn } from './list.js';
import { scan, type Shown, undo } from './scan.js';
import { signal } from './signal.js';
import { door } from './state.js';
import { note } from './storage.js';
import { signOut } from './sync.js';

/** Then its colour goes, so that it is not taken for the answer to the next person's ticket. */
const FRESH_MS = 5_000;

const SIGNS = { yes: '✓', again: '!', no: '✕', plain: '↺' };

const useUnsent = () => door.useValue().steps.filter(({ sent }) => !sent).length;

export function DoorPage() {
  const { link, list } = door.useValue();
  if (link === 'signed_out') return <SignedOut />;
  return link === 'connecting' && !list ? <main className="faint">Loading…</main> : <Door />;
}

function SignedOut() {
  const { refusal } = door.useValue();
  const unsent = useUnsent();
  return (
    <main>
      <h1>Door</h1>
      <p>{refusal ?? 'Sign in to check tickets.'}</p>
      {unsent > 0 && (
        <p className="notice">This phone will send {plural(unsent, 'scan')} once you have signed in.</p>
      )}
      <a className="main" href={refusal ? '/admin' : '/admin?next=door'}>
        {refusal ? 'Go back' : 'Sign in'}
      </a>
    </main>
  );
}

function Door() {
  const { list, steps, offeringId, session, link } = door.useValue();
  const [answer, setAnswer] = useState<Answer>();
  const tickets = useMemo(
    () =>
      ticketsIn(list?.bookings.filter((each) => !offeringId || each.offeringId === offeringId) ?? [], steps),
    [list, steps, offeringId],
  );
  const onShown = useCallback(async (shown: Shown) => {
    const answer = await scan(shown);
    setAnswer(answer);
    scrollTo(0, 0);
    signal(answer.tone);
  }, []);
  const onCode = useCallback((code: string) => onShown({ code }), [onShown]);

  return (
    <main>
      <header>
        <HowManyAreIn />
        <Connection />
      </header>
      <EventChoice />
      <AnswerPanel answer={answer} onUndo={setAnswer} />
      <Reports />
      <Camera onCode={onCode} />
      <Finder tickets={tickets} onShown={onShown} onAnswer={setAnswer} />
      <WrongEntries tickets={tickets} />
      <Events />
      <footer hidden={link !== 'online'}>
        {session?.permissions.includes('back-office.read') && <a href="/admin">Dashboard</a>}
        {session?.person && <a href="/admin/account">My account</a>}
        <button onClick={() => void signOut()}>Sign out</button>
      </footer>
    </main>
  );
}

function Connection() {
  const { link, list } = door.useValue();
  const unsent = useUnsent();
  const minutes = list && Math.floor((Date.now() - list.readAt) / 60_000);
  const age = minutes === undefined ? 'No list' : `List ${minutes} min old`;
  return (
    <p className="connection" data-link={link}>
      <b>{link === 'offline' ? 'No network' : link === 'online' && list ? 'Online' : 'Connecting'}</b>
      <small>{[link === 'offline' && age, unsent && `${unsent} to send`].filter(Boolean).join(' · ')}</small>
    </p>
  );
}

function AnswerPanel({ answer, onUndo }: { answer?: Answer; onUndo: (answer: Answer) => void }) {
  const [stale, setStale] = useState<Answer>();
  useEffect(() => {
    const timer = setTimeout(() => setStale(answer), FRESH_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  const isFresh = answer !== stale;
  // It flashes, so that two answers with the same words are seen as two.
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    for (const animation of words.current?.getAnimations() ?? []) animation.currentTime = 0;
  }, [answer]);
  return (
    <div
      className="answer"
      role="status"
      aria-live="assertive"
      data-tone={answer && isFresh ? answer.tone : 'plain'}
    >
      {answer ? (
        <div ref={words} className="words">
          {!isFresh && <small>Last ticket</small>}
          <h2>
            <span aria-hidden>{SIGNS[answer.tone]}</span> {answer.headline}
          </h2>
          <b>{answer.name}</b>
          <p>{answer.detail}</p>
        </div>
      ) : (
        <p className="faint">Ready for a ticket</p>
      )}
      {answer?.step && <button onClick={() => onUndo(undo(answer.step!))}>Undo</button>}
    </div>
  );
}

function Reports() {
  const { reports } = door.useValue();
  return (
    reports.length > 0 && (
      <div className="notice" role="alert">
        <b>While this phone had no network</b>
        {reports.map((report, index) => (
          <p key={index}>{report}</p>
        ))}
        <button onClick={() => note({ reports: [] })}>Seen</button>
      </div>
    )
  );
}
