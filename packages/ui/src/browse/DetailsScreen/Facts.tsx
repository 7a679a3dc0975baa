import { categoryName, type Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { formatCount, formatDuration } from '../../catalogue';
import { isPrivate, readingTime } from '../../catalogue/Tile/facts';
import { Link, LocalTime } from '../../primitives';
import { type, vars } from '../../theme';

const Root = styled('ul')({
  ...type.small,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: '2px 8px',
  margin: 0,
  padding: 0,
  listStyle: 'none',
  color: vars.color.textMuted,
  '& a': { display: 'inline-block', paddingBlock: 4 },
  '& li:not(:last-of-type)::after': { content: '"·" / ""', marginLeft: 8 },
});

function factsOf(item: Item): ReactNode[] {
  const published = <LocalTime instant={item.publishedAt} />;
  const category = item.category && categoryName(item.category);
  switch (item.kind) {
    case 'video':
      return [
        formatDuration(item.durationS),
        formatCount(item.views, 'view'),
        published,
        item.hasCaptions && t('Captions'),
      ];
    case 'program': {
      const onSale = item.state === 'upcoming' || item.state === 'live';
      return [
        item.hostName && t('Hosted by {hostName}', { hostName: item.hostName }),
        isPrivate(item) && t('Private'),
        item.venue && (
          <Link href={`/venues/${item.venue._id}`}>
            <bdi>{item.venue.title}</bdi>
          </Link>
        ),
        item.access === 'free' && t('Free', { context: 'price' }),
        onSale &&
          !item.offSale &&
          item.ticketsLeft &&
          t('{count, plural, one {# ticket left} other {# tickets left}}', {
            count: item.ticketsLeft,
          }),
      ];
    }
    case 'channel':
      return [formatCount(item.videoCount, 'video')];
    case 'venue':
      return [<bdi key="location">{item.location}</bdi>];
    case 'star':
      return [formatCount(item.followers, 'follower')];
    case 'blog':
      return [category, published, readingTime(item.readingMinutes)];
    case 'post':
      return [category, published];
    case 'clothes':
      return [item.physical ? t('Shipped to you') : t('Digital, for your wardrobe')];
  }
}

export function Facts({ item }: { item: Item }): ReactNode {
  return (
    <Root>{factsOf(item).map((fact, index) => (fact ? <li key={index}>{fact}</li> : null))}</Root>
  );
}
