import { categoryName, type Item } from '@houselights/contracts/catalogue';
import type { ReactNode } from 'react';
import { LocalTime, Stack, Text } from '../../primitives';
import { StateBadge } from '../Tile/badges';
import { KIND_NAMES } from '../Tile/facts';

/** The line above a large title: what it is and, for a show, when. */
export function Eyebrow({ item }: { item: Item }): ReactNode {
  return (
    <Stack direction="row" gap={3} wrap>
      <StateBadge item={item} />
      <Text variant="overline" tone="accent">
        {item.kind === 'program' && item.state !== 'live' ? (
          <LocalTime instant={item.startsAt} format="showtimeZoned" fallbackZone={item.timezone} />
        ) : (
          KIND_NAMES[item.kind]
        )}
        {item.category && ` · ${categoryName(item.category)}`}
      </Text>
    </Stack>
  );
}
