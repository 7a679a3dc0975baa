import type { Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { Button, Heading, Picture, Stack, Text } from '../../primitives';
import { clampLines, GUTTER, transition, translucent, up, vars } from '../../theme';
import { Eyebrow } from '../Marquee/Eyebrow';
import { MainAction } from '../Marquee/MainAction';
import { Billing, Marquee, titleVariant } from '../Marquee/Marquee';
import { performerOf, type ViewerStates } from '../Tile/facts';

const Blurb = styled(Text)(clampLines(3));

const Picker = styled('div')({
  display: 'flex',
  gap: 8,
  [up.xl]: { position: 'absolute', right: GUTTER, bottom: 40, gap: 10 },
  '& button': {
    flex: '0 1 80px',
    minWidth: 0,
    minHeight: 44,
    padding: 0,
    overflow: 'hidden',
    border: `2px solid ${translucent(vars.color.text, 18)}`,
    borderRadius: vars.radius.small,
    background: 'none',
    opacity: 0.7,
    cursor: 'pointer',
    transition: transition('opacity', 'border-color'),
    [up.xl]: { flex: 'none', width: 92 },
    '&:hover, &:focus-visible': { opacity: 1 },
    '&[aria-pressed="true"]': { opacity: 1, borderColor: vars.color.accent },
    '@media (forced-colors: active)': {
      '&[aria-pressed="true"]': { border: '4px solid Highlight' },
    },
  },
});

export interface HeroProps {
  /** Up to five items. The first is shown, and the others wait as thumbnails. */
  items: readonly Item[];
  /** The viewer's state for each item, by id. */
  viewerStates?: ViewerStates;
}

/** Use it once, at the top of a page, for what matters most tonight. It never turns by itself. */
export function Hero({ items, viewerStates }: HeroProps): ReactNode {
  const [chosenId, setChosenId] = useState<string>();
  const item = items.find(({ _id }) => _id === chosenId) ?? items[0];
  if (!item) return null;
  return (
    <Marquee image={item.backdrop ?? item.artwork}>
      <Billing aria-live="polite">
        <Eyebrow item={item} />
        <Heading level={2} dir="auto" variant={titleVariant(item.title)}>
          {item.title}
        </Heading>
        <Blurb variant="lead" dir="auto">
          {performerOf(item) && (
            <strong>
              <bdi>{performerOf(item)}</bdi> ·{' '}
            </strong>
          )}
          {item.description}
        </Blurb>
        <Stack direction="row" gap={3} wrap>
          <MainAction item={item} viewer={viewerStates?.[item._id]} />
          <Button
            size="large"
            variant="secondary"
            href={itemPath(item)}
            aria-label={t('Details: {title}', { title: item.title })}
          >
            {t('Details')}
          </Button>
        </Stack>
      </Billing>
      {items.length > 1 && (
        <Picker role="group" aria-label={t('Headliners')}>
          {items.slice(0, 5).map((each) => (
            <button
              key={each._id}
              type="button"
              aria-label={t('Show {title}', { title: each.title })}
              aria-pressed={each === item}
              onClick={() => setChosenId(each._id)}
            >
              <Picture image={each.backdrop ?? each.artwork} ratio="16 / 9" sizes="92px" />
            </button>
          ))}
        </Picker>
      )}
    </Marquee>
  );
}
