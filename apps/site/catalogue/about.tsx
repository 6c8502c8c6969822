import { useState } from 'react';
import type { Offering } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Button } from '../ui/button.js';
import { Fact, Title } from '../ui/parts.js';
import { ListPrice, Picture } from './facts.js';

/** A longer description would push the calendar off a phone's screen. */
const SHORT_TEXT = 240;

function Gallery({ pictures }: Pick<Offering, 'pictures'>) {
  const t = useText();
  const [shown, setShown] = useState(0);
  const picture = pictures[shown] ?? pictures[0];
  if (!picture) return null;
  return (
    <div className="gallery">
      <Picture {...picture} />
      {pictures.length > 1 && (
        <div>
          {pictures.map(({ url }, index) => (
            <button
              key={index}
              type="button"
              aria-label={t('about.picture', { number: index + 1, count: pictures.length })}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
            >
              <Picture url={url} lazy />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export function About({ offering }: { offering: Offering }) {
  const t = useText();
  const format = useFormat();
  const { name, description, pictures, timing } = offering;
  const [isWhole, setIsWhole] = useState(false);
  const isLong = description && description.length > SHORT_TEXT;
  const clock = (time: string) => format.day(`2000-01-01T${time}Z`, 'time');
  return (
    <div className="about stack">
      <Gallery pictures={pictures} />
      <Title>{name}</Title>
      <div className="stack tight">
        <Fact icon="tag">
          <ListPrice offering={offering} />
        </Fact>
        {timing.durationMinutes && (
          <Fact icon="clock">{format.duration(timing.durationMinutes, 'long')}</Fact>
        )}
        {timing.checkIn && timing.checkOut && (
          <Fact icon="clock">
            {t('about.hours', { from: clock(timing.checkIn), by: clock(timing.checkOut) })}
          </Fact>
        )}
      </div>
      {description && (
        <div>
          <p className={isLong && !isWhole ? 'prose soft clipped' : 'prose soft'}>{description}</p>
          {isLong && (
            <Button look="quiet" aria-expanded={isWhole} onClick={() => setIsWhole(!isWhole)}>
              {t(isWhole ? 'about.less' : 'about.more')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
