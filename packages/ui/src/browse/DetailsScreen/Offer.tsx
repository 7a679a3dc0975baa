import type { Item } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { calendarPath, editEventPath } from '@houselights/contracts/live';
import { playPath, previewPath, purchasePath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import { Bell, BellRing, CalendarPlus, Film, Gift, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { MainAction } from '../../catalogue/Marquee/MainAction';
import { isSoldOut } from '../../catalogue/Tile/facts';
import { Button, IconButton, Link, Notice, Price, Text, type ButtonProps } from '../../primitives';
import { down, rich } from '../../theme';
import { ItemActions, type ItemViewerProps } from '../ItemActions/ItemActions';
import { AccessNote } from '../../tickets/AccessNote/AccessNote';
import { useLinkIntent } from './useLinkIntent';

const ownedNotes = (): Partial<Record<Item['kind'], string>> => ({
  video: t('You own this video.'),
  program: t('You have a ticket. It opens the show and its replay.'),
  channel: t('You own this channel, with all its videos.'),
  venue: t('Your pass opens this venue’s events.'),
  clothes: t('This is in your wardrobe.'),
});

const Steps = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 12,
  maxWidth: '100%',
  '&:empty': { display: 'none' },
  [down.sm]: { width: '100%', '& > :is(a, button)': { flexGrow: 1 } },
});

interface OfferProps extends ItemViewerProps {
  item: Item;
  onToggleReminder?: () => void;
  /** Leads to the page's picker, where it has one. */
  onBuy?: () => void;
  onPlayIntent?: () => void;
  onPlay?: () => boolean;
  presale?: boolean;
}

/** Everything that can be done with an item, and a line on what it costs or that it is theirs. */
export function Offer({
  item,
  viewer,
  onToggleReminder,
  onBuy,
  onPlayIntent,
  onPlay,
  presale,
  ...actions
}: OfferProps): ReactNode {
  const plays = item.kind === 'video' || item.kind === 'program';
  const intent = useLinkIntent(plays ? playPath(item) : null, onPlayIntent, onPlay);
  const state = item.kind === 'program' ? item.state : null;
  const over = state === 'ended' || state === 'cancelled';
  const onSale = 'price' in item && !over && !isSoldOut(item) && !item.offSale ? item.price : null;
  const price = viewer?.entitled ? null : onSale;
  const upcoming = state === 'upcoming';
  const preview = (look: ButtonProps): ReactNode =>
    'hasPreview' in item &&
    item.hasPreview && (
      <Button variant="secondary" href={previewPath(item)} icon={<Film />} {...look}>
        {t('Preview')}
      </Button>
    );
  return (
    <>
      {state === 'cancelled' && (
        <Notice tone="warning">
          {'price' in item && item.price
            ? t('This show was cancelled. Tickets are refunded in full.')
            : t('This show was cancelled.')}
        </Notice>
      )}
      {state === 'ended' && <Notice>{t('This show did not take place.')}</Notice>}
      <Steps {...intent}>
        <MainAction item={item} viewer={viewer} onBuy={onBuy} presale={presale} />
        {state && viewer?.role === 'owner' && (
          <Button size="large" variant="secondary" href={editEventPath(item._id)} icon={<Pencil />}>
            {t('Edit event')}
          </Button>
        )}
        {upcoming && onToggleReminder && (
          <Button
            size="large"
            variant="secondary"
            icon={viewer?.reminded ? <BellRing /> : <Bell />}
            onClick={() => onToggleReminder()}
          >
            {viewer?.reminded ? t('Reminder set') : t('Remind me')}
          </Button>
        )}
        {!upcoming && preview({ size: 'large' })}
        {!upcoming && <ItemActions item={item} viewer={viewer} size="large" {...actions} />}
      </Steps>
      {viewer?.accessWindow && !over ? (
        <AccessNote accessWindow={viewer.accessWindow} item={item} />
      ) : viewer?.owned && !over ? (
        <Text variant="small" tone="success">
          {ownedNotes()[item.kind]}
        </Text>
      ) : item.kind === 'program' && viewer?.role === 'moderator' && onSale ? (
        <Text variant="small" tone="muted">
          {rich(
            'This show is open to you for as long as you moderate it. To keep it, <buy>get a ticket</buy>.',
            { buy: <Link href={purchasePath(item)} /> },
          )}
        </Text>
      ) : (
        price &&
        hasTokens() && (
          <Text variant="small" tone="muted">
            {rich('{price} at today’s rate', { price: <Price price={price} quoted /> })}
          </Text>
        )
      )}
      {onBuy && onSale && viewer?.entitled && !(item.kind === 'clothes' && item.physical) && (
        <Button variant="secondary" size="small" icon={<Gift />} onClick={() => onBuy()}>
          {viewer.accessWindow ? t('Buy again, or as a gift') : t('Buy as a gift')}
        </Button>
      )}
      {/* A show to come has too many actions for one line, so the lesser ones have their own. */}
      {upcoming && (
        <ItemActions item={item} viewer={viewer} {...actions}>
          {preview({ style: { paddingInline: 16 } })}
          <IconButton
            variant="secondary"
            label={t('Add to calendar')}
            href={calendarPath(item._id)}
            download=""
          >
            <CalendarPlus />
          </IconButton>
        </ItemActions>
      )}
    </>
  );
}
