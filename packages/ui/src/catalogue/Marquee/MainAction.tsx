import type { Item, ViewerState } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { itemPath, playPath, purchasePath } from '@houselights/contracts/paths';
import { Gem, Play, Radio, ShoppingBag, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { useSite } from '../../theme';
import { formatDuration, isSoldOut } from '../Tile/facts';
import { ItemPrice } from '../Tile/ItemPrice';

const buyLabels = () => ({
  video: t('Buy'),
  program: t('Get a ticket'),
  channel: t('Buy the channel'),
  venue: t('Get a pass'),
  clothes: t('Buy'),
});
const watchLabels = () => ({
  live: t('Watch live'),
  replay: t('Watch the replay'),
  upcoming: t('Take your seat'),
});

/** Within this much of either end, a video starts again from its beginning. */
const RESUME_MARGIN_S = 5;

/** Where a video resumes, or 0 when it was barely begun or is finished. */
export function resumePositionS(durationS: number, positionS: number | null | undefined): number {
  return positionS && positionS >= RESUME_MARGIN_S && positionS < durationS - RESUME_MARGIN_S
    ? positionS
    : 0;
}

/** Why an item that is sold cannot be bought at present, if it cannot. */
export function whyUnavailable(item: Item): string | null {
  if (!('access' in item) || item.access === 'subscribers') return null;
  if (item.offSale) return t('Not on sale right now');
  return isSoldOut(item) ? t('Sold out') : null;
}

/** Of the ticket picker's place on an item's page. */
export const COUNTER_ID = 'tickets';

export const counterPath = (item: Item): string => `${itemPath(item)}#${COUNTER_ID}`;

interface MainActionProps {
  item: Item;
  viewer?: ViewerState;
  /** Set where the viewer is known to be logged in, though their state is not given. */
  signedIn?: boolean;
  /** Makes buying a press, on a page that has the picker. */
  onBuy?: () => void;
  /** The picker may hold an offer that the item does not tell of. */
  presale?: boolean;
}

/** The one step that this viewer can take next with an item: watch, buy or subscribe. */
export function MainAction({ item, viewer, signedIn, onBuy, presale }: MainActionProps): ReactNode {
  const { cards } = useSite().payments;
  if (!('access' in item)) return null;
  const state = item.kind === 'program' ? item.state : 'replay';
  if (state === 'ended' || state === 'cancelled') return null;

  if (
    item.kind === 'program' &&
    state !== 'replay' &&
    (viewer?.role === 'owner' || viewer?.performs)
  )
    return (
      <Button size="large" href={playPath(item)} icon={<Radio />}>
        {t('Go to the stage')}
      </Button>
    );

  // Shipped clothes can be bought again; nothing else can.
  const open =
    item.kind === 'clothes'
      ? viewer?.owned && !item.physical
      : item.access === 'free' || viewer?.entitled;
  if (open) {
    if (item.kind !== 'video' && item.kind !== 'program') return null;
    const resumeS = item.kind === 'video' ? resumePositionS(item.durationS, viewer?.positionS) : 0;
    const label =
      item.kind === 'program'
        ? watchLabels()[state]
        : resumeS
          ? t('Resume from {position}', { position: formatDuration(resumeS) })
          : t('Play');
    return (
      <Button size="large" href={playPath(item)} icon={<Play fill="currentColor" />}>
        {label}
      </Button>
    );
  }
  if (item.access === 'subscribers')
    return (
      <Button size="large" href="/upgrade" icon={<Gem />}>
        {t('Subscribe to watch')}
      </Button>
    );
  const unavailable = whyUnavailable(item);
  if (unavailable && presale && onBuy)
    return (
      <Button size="large" onClick={() => onBuy()}>
        {buyLabels()[item.kind]}
      </Button>
    );
  if (unavailable)
    return (
      <Button size="large" variant="secondary" disabled>
        {unavailable}
      </Button>
    );
  if (!item.price) return null;
  // The purchase page asks for a login, which a card buyer can do without.
  const href = viewer || signedIn || !cards ? purchasePath(item) : counterPath(item);
  return (
    <Button
      size="large"
      {...(onBuy ? { onClick: () => onBuy() } : { href })}
      icon={item.kind === 'program' || item.kind === 'venue' ? <Ticket /> : <ShoppingBag />}
    >
      <span>
        {buyLabels()[item.kind]} ·{' '}
        <bdi>
          <ItemPrice price={item.price} offered={item.offered} />
        </bdi>
      </span>
    </Button>
  );
}
