import type { Item } from '@houselights/contracts/catalogue';
import { styled } from '@mui/material/styles';
import { CornerDownLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { StateBadge } from '../../catalogue/Tile/badges';
import { byline, KIND_NAMES } from '../../catalogue/Tile/facts';
import { Picture } from '../../primitives';
import { clampLines, type, vars } from '../../theme';
import { selectedInForcedColors } from '../../theme/components/floating';

const Row = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 14,
  padding: 8,
  borderRadius: vars.radius.medium,
  cursor: 'pointer',
  '&:hover, &[aria-selected="true"]': { backgroundColor: vars.color.raised },
  '&[aria-selected="true"]': selectedInForcedColors,
  '& .art': { flex: 'none', width: 88, height: 50, borderRadius: vars.radius.small },
  '& .round': { flex: 'none', width: 50, height: 50, marginInline: 19, borderRadius: '50%' },
  '& > div': { flex: 1, minWidth: 0 },
  '& b': { ...clampLines(1), fontWeight: 600 },
  '& small': { ...type.small, ...clampLines(1), color: vars.color.textMuted },
  '& > svg': { marginRight: 8, color: vars.color.accent },
});

interface SearchResultProps {
  id: string;
  item: Item;
  active: boolean;
  onChoose: (item: Item) => void;
}

export function SearchResult({ id, item, active, onChoose }: SearchResultProps): ReactNode {
  return (
    <Row id={id} role="option" aria-selected={active} onClick={() => onChoose(item)}>
      <Picture
        className={item.kind === 'star' ? 'round' : 'art'}
        image={item.artwork}
        sizes="88px"
      />
      <div>
        <b>
          <bdi>{item.title}</bdi>
        </b>{' '}
        <small>{[KIND_NAMES[item.kind], byline(item)].filter(Boolean).join(' · ')}</small>
      </div>
      <StateBadge item={item} />
      {active && <CornerDownLeft size={18} />}
    </Row>
  );
}
