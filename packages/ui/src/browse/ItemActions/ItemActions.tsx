import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { COPIED_SHOWN_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { Check, Flag, Heart, Plus, Share2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { isFollowable } from '../../catalogue/Tile/facts';
import { Button, IconButton, Stack, Text } from '../../primitives';
import { rich, useSite, vars } from '../../theme';

/** What every screen about one item takes. */
export interface ItemViewerProps {
  /** What this viewer has to do with the item. Leave it out for a guest. */
  viewer?: ViewerState;
  /** Called by the heart, or by "Follow" for a star or a channel. A guest can press it too. */
  onToggleFavorite: () => void;
  /** Adds a flag that reports the item. */
  onReport?: () => void;
}

interface ItemActionsProps extends ItemViewerProps {
  item: Item;
  size?: 'medium' | 'large';
  /** More small actions, which lead the row. */
  children?: ReactNode;
}

/** Favourite or follow, and share: through the device's own sheet where it has one, else by copying the link. */
export function ItemActions({
  item,
  viewer,
  size = 'medium',
  onToggleFavorite,
  onReport,
  children,
}: ItemActionsProps): ReactNode {
  const url = useSite().url + itemPath(item);
  const favorite = viewer?.favorite ?? false;
  const [shared, setShared] = useState<'no' | 'copied' | 'byHand'>('no');

  useEffect(() => {
    if (shared !== 'copied') return;
    const timer = setTimeout(() => setShared('no'), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shared]);

  const share = async (): Promise<void> => {
    try {
      // eslint-disable-next-line no-restricted-properties -- Without it, the link is copied.
      if (navigator.share) return await navigator.share({ title: item.title, url });
      await navigator.clipboard.writeText(url);
      setShared('copied');
    } catch (error) {
      if ((error as Error).name !== 'AbortError') setShared('byHand');
    }
  };

  return (
    <Stack direction="row" gap={children ? 2 : 3} wrap>
      {children}
      {isFollowable(item) ? (
        <Button
          size={size}
          variant={favorite || item.kind === 'channel' ? 'secondary' : 'primary'}
          icon={favorite ? <Check /> : <Plus />}
          onClick={() => onToggleFavorite()}
        >
          {favorite ? t('Following') : t('Follow')}
        </Button>
      ) : (
        <IconButton
          size={size}
          variant="secondary"
          label={t('Favorite', { context: 'verb' })}
          aria-pressed={favorite}
          onClick={() => onToggleFavorite()}
        >
          <Heart
            style={favorite ? { color: vars.color.accent, fill: 'currentColor' } : undefined}
          />
        </IconButton>
      )}
      <IconButton
        size={size}
        variant="secondary"
        label={t('Share', { context: 'verb' })}
        onClick={share}
      >
        {shared === 'copied' ? <Check /> : <Share2 />}
      </IconButton>
      {onReport && (
        <IconButton size={size} label={t('Report', { context: 'verb' })} onClick={() => onReport()}>
          <Flag />
        </IconButton>
      )}
      {shared !== 'no' && (
        <Text variant="small" role="status" style={{ overflowWrap: 'anywhere' }}>
          {shared === 'copied'
            ? t('Link copied')
            : rich('Copy this link: {link}', {
                link: (
                  <span dir="ltr" style={{ userSelect: 'all', WebkitUserSelect: 'all' }}>
                    {url}
                  </span>
                ),
              })}
        </Text>
      )}
    </Stack>
  );
}
