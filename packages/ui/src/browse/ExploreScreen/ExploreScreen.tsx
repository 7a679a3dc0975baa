import { CATEGORIES, SORTS, type Sort } from '@houselights/contracts/catalogue';
import { styled } from '@mui/material/styles';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, Page } from '../../primitives';
import { useCentred } from '../../primitives/Tabs/useCentred';
import { down, GUTTER, sizes, type, vars } from '../../theme';
import { TileGrid, type FeedProps } from '../TileGrid/TileGrid';

const SORT_NAMES: Record<Sort, string> = {
  newest: 'Newest',
  popular: 'Most watched',
  title: 'A to Z',
};

const Chips = styled('div')({
  position: 'relative',
  display: 'flex',
  gap: 8,
  margin: `-8px calc(-1 * ${GUTTER}) 20px`,
  padding: `8px ${GUTTER}`,
  overflowX: 'auto',
  scrollbarWidth: 'none',
});

const Order = styled('label')({
  ...type.small,
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  color: vars.color.textMuted,
  '& span': { [down.sm]: { position: 'absolute', opacity: 0, pointerEvents: 'none' } },
  '& select': {
    height: sizes.target,
    padding: '0 38px 0 14px',
    border: `1px solid ${vars.color.border}`,
    borderRadius: vars.radius.medium,
    backgroundColor: vars.color.surface,
    color: vars.color.text,
    fontWeight: 580,
    appearance: 'none',
    cursor: 'pointer',
  },
  '& svg': { position: 'absolute', right: 12, pointerEvents: 'none' },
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
      title="Explore"
      actions={
        <Order>
          <span>Sort by</span>
          <select value={sort} onChange={({ target }) => onSortChange(target.value as Sort)}>
            {SORTS.map((each) => (
              <option key={each} value={each}>
                {SORT_NAMES[each]}
              </option>
            ))}
          </select>
          <ChevronDown size={16} />
        </Order>
      }
    >
      <Chips ref={chips} role="group" aria-label="Categories">
        {choices.map((each) => (
          <Button
            key={each ?? ''}
            size="small"
            variant={each === category ? 'primary' : 'secondary'}
            aria-pressed={each === category}
            onClick={() => onCategoryChange(each)}
          >
            {each ?? 'All'}
          </Button>
        ))}
      </Chips>
      <TileGrid
        {...feed}
        empty={
          category ? (
            <EmptyState
              level={2}
              title={`Nothing in ${category} yet`}
              action={<Button onClick={() => onCategoryChange(null)}>Show everything</Button>}
            />
          ) : (
            <EmptyState
              level={2}
              title="No videos yet"
              action={<Button href="/live">See what’s live</Button>}
            />
          )
        }
      />
    </Page>
  );
}
