import { useSuspenseQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Schemas } from '../../../libs/client/index.js';
import { api, unwrap } from '../api/client.js';
import { BookingFacts } from '../booking/summary.js';
import { Button } from '../ui/button.js';
import { GuestProblem, News, useChange } from './change.js';
import { adopt, useLink } from './link.js';
import { Heading, Section, useDeadline } from './parts.js';
import { useGuestText } from './words.js';

export function useEntry() {
  const link = useLink();
  return useSuspenseQuery({
    queryKey: link.key('entry'),
    queryFn: async () => adopt(await unwrap(api.GET('/v1/guest/{token}/waitlist-entry', link.worded))),
  }).data;
}

export function EntryPage({ entry }: { entry: Schemas['GuestEntry'] }) {
  const t = useGuestText();
  const link = useLink();
  const { canLeave, expiresAt } = entry;
  const deadline = useDeadline(entry.timeZone);
  const [isAsked, setAsked] = useState(false);
  const leave = useChange(
    () => unwrap(api.DELETE('/v1/guest/{token}/waitlist-entry', link.plain)),
    'news.left',
  );
  return (
    <div className="narrow stack loose">
      <Heading
        of={entry}
        status={t(canLeave ? 'entry.waiting' : 'entry.over')}
        tone={canLeave ? 'warn' : 'info'}
      />
      <News />
      <Section title={t('details')}>
        <div className="guest-facts">
          <BookingFacts booking={entry} />
        </div>
        <p>{canLeave ? t('entry.text', { until: deadline(expiresAt) }) : t('entry.overText')}</p>
        {canLeave && (
          <div className="guest-buttons">
            <Button aria-expanded={isAsked} onClick={() => setAsked(!isAsked)}>
              {t(isAsked ? 'entry.stay' : 'entry.leave')}
            </Button>
            {isAsked && (
              <Button look="danger" busy={leave.busy} onClick={() => leave.send()}>
                {t('entry.confirm')}
              </Button>
            )}
          </div>
        )}
        <GuestProblem error={leave.error} />
      </Section>
    </div>
  );
}
