import './tickets.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Badge } from '../ui/parts.js';

export interface Ticket {
  id: string;
  /** Null once it is void. */
  code: string | null;
  type: string | null;
  attendee: string | null;
  checkedInAt: string | null;
}

/** Drawing a code takes a moment, and a booking can have hundreds. */
const AT_A_TIME = 12;

function Code({ code, label }: { code: string; label: string }) {
  const { data } = useQuery({
    queryKey: ['qr', code],
    queryFn: async () => (await import('qrcode')).toDataURL(code, { margin: 4, scale: 8 }),
    staleTime: 'static',
    networkMode: 'always',
  });
  return data ? <img src={data} alt={label} /> : <div className="skeleton" />;
}

export function Tickets<Each extends Ticket>(props: {
  tickets: Each[];
  action?: (ticket: Each) => ReactNode;
}) {
  const { tickets, action } = props;
  const t = useText();
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <>
      <ul className="tickets">
        {tickets.slice(0, count).map((ticket, index) => {
          const { id, code, type, attendee, checkedInAt } = ticket;
          const number = index + 1;
          return (
            <li key={id}>
              {code && <Code code={code} label={t('ticket.code', { number })} />}
              <div>
                <div className="overline">{t('ticket.number', { number })}</div>
                <b>{attendee ?? type}</b>
                {attendee && <div className="soft small">{type}</div>}
                {!code && <Badge tone="bad">{t('ticket.void')}</Badge>}
                {code && checkedInAt && <Badge tone="good">{t('ticket.used')}</Badge>}
                {action?.(ticket)}
              </div>
            </li>
          );
        })}
      </ul>
      {tickets.length > count && (
        <Button onClick={() => setCount(count + AT_A_TIME)}>{t('ticket.more')}</Button>
      )}
    </>
  );
}
