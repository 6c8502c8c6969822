/** One field for a hand scanner's typing and for finding a name. */
import { type KeyboardEvent, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { CODE_ALPHABET, plainCode } from '../../../libs/client/ticket-code.js';
import { type Answer, when } from './answers.js';
import { type Listed, nameOn, search } from './list.js';
import { type Shown, undo } from './scan.js';
import { allowSound } from './signal.js';
import { door, now } from './state.js';

const MAX_SHOWN = 20;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{25,}$`);

interface Props {
  tickets: Listed[];
  onShown: (shown: Shown) => Promise<void>;
  onAnswer: (answer: Answer) => void;
}

export function Finder({ tickets, onShown, onAnswer }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  // A scanner types faster than a long list can be searched.
  const wanted = useDeferredValue(typed.trim());
  const found = useMemo(() => (wanted.length < 2 ? undefined : search(tickets, wanted)), [tickets, wanted]);

  // A hand scanner types wherever the focus is.
  useEffect(() => {
    const takeFocus = ({ key, ctrlKey, metaKey }: globalThis.KeyboardEvent) => {
      if (/^\S$/.test(key) && !ctrlKey && !metaKey) input.current?.focus();
    };
    addEventListener('keydown', takeFocus);
    return () => removeEventListener('keydown', takeFocus);
  }, []);

  function show(shown: Shown) {
    setTyped('');
    allowSound();
    void onShown(shown);
  }
  /** Scanners end a code with Enter or with Tab. Enter on a name lets nobody in. */
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.key !== 'Enter' && event.key !== 'Tab') return;
    const code = event.currentTarget.value.trim();
    const isOtherCode = event.key === 'Enter' && /^\S{8,}$/.test(code) && !search(tickets, code).length;
    if (!isOtherCode && !CODE.test(plainCode(code))) return;
    event.preventDefault();
    show({ code });
  }
  function takeBack(listed: Listed) {
    setTyped('');
    onAnswer(
      undo({ ticketId: listed.ticket.id, offeringId: listed.booking.offeringId, name: nameOn(listed) }),
    );
  }

  return (
    <section>
      <input
        ref={input}
        type="search"
        aria-label="Name, reference or ticket code"
        placeholder="Name, reference or ticket code"
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      {found && (
        <ul>
          {found.slice(0, MAX_SHOWN).map((listed) => (
            <Row
              key={listed.ticket.id}
              listed={listed}
              letIn={() => show({ ticketId: listed.ticket.id })}
              takeBack={() => takeBack(listed)}
            />
          ))}
          {!found.length && <li className="faint">Nobody on the list matches.</li>}
          {found.length > MAX_SHOWN && (
            <li className="faint">There are more. Type more to narrow it down.</li>
          )}
        </ul>
      )}
    </section>
  );
}

function Row({ listed, letIn, takeBack }: { listed: Listed; letIn: () => void; takeBack: () => void }) {
  const { booking, ticket } = listed;
  const at = (instant: string | null) => instant && when(instant, booking.timeZone, now());
  const about = [ticket.type, booking.offeringName, at(booking.startsAt), booking.reference];
  // With no network, undoing someone else's check-in might undo a later one than this list knows of.
  const isOffline = door.useValue().link === 'offline';
  return (
    <li>
      <div>
        <b>{nameOn(listed)}</b>
        <small>{about.filter(Boolean).join(' · ')}</small>
        {ticket.checkedInAt && (
          <small className="in">
            In since {at(ticket.checkedInAt)}
            {ticket.checkedInBy && `, by ${ticket.checkedInBy}`}
          </small>
        )}
      </div>
      {ticket.voidReason ? (
        <span className="faint">Not valid</span>
      ) : ticket.checkedInAt ? (
        <button disabled={isOffline} onClick={takeBack}>
          Undo
        </button>
      ) : (
        <button className="main" onClick={letIn}>
          Let in
        </button>
      )}
    </li>
  );
}
