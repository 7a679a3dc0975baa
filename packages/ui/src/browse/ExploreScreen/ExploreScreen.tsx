import { CATEGORIES, categoryName, SORTS, type Sort } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Button, Chip, EmptyState, Page } from '../../primitives';
import { useCentred } from '../../primitives/Tabs/useCentred';
import { down, GUTTER, type, vars } from '../../theme';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

const sortNames = (): Record<Sort, string> => ({
  newest: t('Newest'),
  popular: t('Most watched'),
  title: t('A to Z'),
});

const Chips = styled('div')({
  position: 'relative',
  display: 'flex',
  gap: 8,
  margin: `-8px calc(-1 * ${GUTTER}) 20px`,
  padding: `8px ${GUTTER}`,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  '& > *': { flex: 'none' },
});

const Order = styled('label')({
  ...type.small,
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  color: vars.color.textMuted,
  '& > span': { [down.sm]: { position: 'absolute', opacity: 0, pointerEvents: 'none' } },
  '& > div': { ...type.small, fontWeight: 580 },
});

export interface ExploreScreenProps extends FeedProps {
  /** The chosen category, or null for all. */
  category: string | null;
  /** The categories on offer. */
  categories?: readonly string[];
  /** The chosen order. */
  sort: Sort;
  /** Called with a category, or null for all. */
  onCategoryChange: (category: string | null) => void;
  /** Called with an order. */
  onSortChange: (sort: Sort) => void;
}

/** Every video, at `/discover`, by category and in the viewer's order. */
export function ExploreScreen({
  category,
  categories = CATEGORIES,
  sort,
  onCategoryChange,
  onSortChange,
  ...feed
}: ExploreScreenProps): ReactNode {
  const choices = [null, ...categories];
  const chips = useCentred(choices.indexOf(category));
  return (
    <Page
      title={t('Explore')}
      actions={
        <Order>
          <span>{t('Sort by')}</span>
          <NativeSelect
            input={<OutlinedInput />}
            value={sort}
            onChange={({ target }) => onSortChange(target.value as Sort)}
          >
            {SORTS.map((each) => (
              <option key={each} value={each}>
                {sortNames()[each]}
              </option>
            ))}
          </NativeSelect>
        </Order>
      }
    >
      <Chips ref={chips} role="group" aria-label={t('Categories')}>
        {choices.map((each) => (
          <Chip
            key={each ?? ''}
            selected={each === category}
            onClick={() => onCategoryChange(each)}
          >
            {each === null ? t('All') : categoryName(each)}
          </Chip>
        ))}
      </Chips>
      <TileGrid
        {...feed}
        empty={
          category ? (
            <EmptyState
              level={2}
              title={t('Nothing in {category} yet', { category: categoryName(category) })}
              action={
                <Button onClick={() => onCategoryChange(null)}>{t('Show everything')}</Button>
              }
            />
          ) : (
            <EmptyState
              level={2}
              title={t('No videos yet')}
              action={<Button href="/live">{t('See what’s live')}</Button>}
            />
          )
        }
      />
    </Page>
  );
}
