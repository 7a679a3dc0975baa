import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { Check, Gem, Mic, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from './Badge';
import { isSoldOut } from './facts';
import { ItemPrice } from './ItemPrice';

const pastNames = () => ({
  replay: t('Replay', { context: 'noun' }),
  ended: t('Ended'),
  cancelled: t('Cancelled'),
});

/** Whether a show is on air or over, or a video all-round. */
export function StateBadge({ item }: { item: Item }): ReactNode {
  if (item.kind === 'video' && item.projection === '360') return <Badge tone="overlay">360°</Badge>;
  if (item.kind !== 'program' || item.state === 'upcoming') return null;
  return item.state === 'live' ? (
    <Badge tone="live">{t('Live', { context: 'on air' })}</Badge>
  ) : (
    <Badge tone={item.state === 'cancelled' ? 'danger' : 'overlay'}>
      {pastNames()[item.state]}
    </Badge>
  );
}

/** What stands between the viewer and the item, or their part in it. */
export function AccessBadge({ item, viewer }: { item: Item; viewer?: ViewerState }): ReactNode {
  if (!('access' in item)) return null;
  const theirs = viewer?.role === 'owner' || viewer?.performs;
  if (item.kind === 'program' && (theirs || viewer?.role))
    return (
      <Badge tone="overlay">
        {theirs ? <Mic /> : <Shield />}
        {theirs ? t('Your show') : t('You moderate')}
      </Badge>
    );
  if (item.access === 'free') return null;
  if (theirs) return <Badge tone="overlay">{t('Yours')}</Badge>;
  if (item.kind === 'program' && (item.state === 'ended' || item.state === 'cancelled'))
    return null;
  if (viewer?.owned)
    return (
      <Badge tone="overlay">
        <Check />
        {t('Owned')}
      </Badge>
    );
  if (item.access === 'subscribers')
    return (
      <Badge tone="overlay">
        <Gem />
        {t('Subscribers')}
      </Badge>
    );
  if (viewer?.entitled)
    return (
      <Badge tone="overlay">
        <Check />
        {t('Included')}
      </Badge>
    );
  // The tile's banner says so.
  if (isSoldOut(item)) return null;
  return (
    item.price && (
      <Badge tone="solid">
        <ItemPrice price={item.price} offered={item.offered} />
      </Badge>
    )
  );
}
