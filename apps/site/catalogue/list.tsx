import './catalogue.css';
import { useSuspenseInfiniteQuery } from '@tanstack/react-query';
import { api, unwrap } from '../api/client.js';
import { offeringQuery } from '../api/site.js';
import type { Offering } from '../api/types.js';
import { useFormat } from '../language/format.js';
import { useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Link } from '../routing/link.js';
import { Button } from '../ui/button.js';
import { Icon } from '../ui/icon.js';
import { Empty, Title } from '../ui/parts.js';
import { Problem } from '../ui/problems.js';
import { ICONS, ListPrice, Picture } from './facts.js';

/** About a screenful, whose pictures should not wait. */
const FIRST_SEEN = 6;

function Card({ offering, lazy }: { offering: Offering; lazy: boolean }) {
  const format = useFormat();
  const { id, name, description, pictures, timing } = offering;
  return (
    <li className="offer">
      {pictures[0] ? (
        <Picture url={pictures[0].url} lazy={lazy} />
      ) : (
        <div className="picture">
          <Icon name={ICONS[timing.type]} size={40} />
        </div>
      )}
      <div>
        <h2>
          <Link to={`/book/${id}`}>{name}</Link>
        </h2>
        {description && <p className="soft small">{description}</p>}
        <div className="row small">
          <ListPrice offering={offering} />
          {timing.durationMinutes && <span className="soft">{format.duration(timing.durationMinutes)}</span>}
        </div>
      </div>
    </li>
  );
}

export function List() {
  const t = useText();
  const { locale } = useLanguage();

  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useSuspenseInfiniteQuery({
    queryKey: ['offerings', locale],
    async queryFn({ pageParam: after, client }) {
      const page = await unwrap(
        api.GET('/v1/public/offerings', { params: { query: { locale, after, limit: 48 } } }),
      );
      // So that an offering's page opens at once.
      for (const each of page.items) client.setQueryData(offeringQuery(each.id, locale).queryKey, each);
      return page;
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    staleTime: 30_000,
  });
  const offerings = data.pages.flatMap(({ items }) => items);
  if (!offerings.length && !hasNextPage) {
    return (
      <Empty icon="calendar" title={t('list.none')} isPage>
        <p className="soft">{t('list.noneHint')}</p>
      </Empty>
    );
  }
  return (
    <div className="stack loose">
      <Title>{t('list.title')}</Title>
      <ul className={offerings.some(({ pictures }) => pictures.length) ? 'offers' : 'offers plain'}>
        {offerings.map((offering, index) => (
          <Card key={offering.id} offering={offering} lazy={index >= FIRST_SEEN} />
        ))}
      </ul>
      {hasNextPage && <Problem error={error} />}
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('list.more')}
        </Button>
      )}
    </div>
  );
}
