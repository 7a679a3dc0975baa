import type { Purchasable } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { itemPath, playPath } from '@houselights/contracts/paths';
import { GIFTS_PATH } from '@houselights/contracts/tickets';
import { Play, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  EmptyState,
  Spinner,
  type ButtonProps,
  type EmptyStateProps,
} from '../../primitives';

/** What follows a purchase: watching it, sending its spare tickets, or sending them all. */
export type Afterwards = 'play' | 'share' | 'give';

/** The way to the player, or to the wait for a show. Null for what has neither. */
export function wayIn(item: Purchasable | undefined, look: ButtonProps = {}): ReactNode {
  if (item?.kind !== 'video' && item?.kind !== 'program') return null;
  const isToCome = item.kind === 'program' && item.state === 'upcoming';
  return (
    <Button href={playPath(item)} icon={<Play />} {...look}>
      {isToCome ? t('Take your seat') : t('Watch now')}
    </Button>
  );
}

export function wayOn(item: Purchasable, look: ButtonProps = {}): ReactNode {
  return (
    wayIn(item, look) ?? (
      <Button href={itemPath(item)} {...look}>
        {t('Back to {title}', { title: item.title })}
      </Button>
    )
  );
}

interface Sold {
  title: string;
  isTicket: boolean;
  afterwards?: Afterwards | null;
  onward: (look: ButtonProps) => ReactNode;
}

/** The words and buttons that follow a payment. */
export function bought({ title, isTicket, afterwards, onward }: Sold): EmptyStateProps {
  const sends = afterwards === 'share' || afterwards === 'give';
  const own = isTicket ? t('You’re in') : t('It’s yours');
  return {
    title: afterwards === 'give' ? t('Your gift is ready to send') : own,
    message: t('{title} is paid for. A receipt is on its way to your inbox.', { title }),
    action: sends ? (
      <>
        <Button href={GIFTS_PATH} icon={<Send />}>
          {t('Send the tickets')}
        </Button>
        {afterwards === 'share' && onward({ variant: 'secondary' })}
      </>
    ) : (
      <>
        {onward({})}
        <Button variant="secondary" href="/my-purchases/orders">
          {t('My Purchases')}
        </Button>
      </>
    ),
  };
}

export function Settling({ level }: Pick<EmptyStateProps, 'level'>): ReactNode {
  return (
    <EmptyState
      level={level}
      icon={<Spinner label={t('Waiting')} />}
      title={t('Confirming your payment')}
      message={t('It is safe to leave: we’ll email your receipt.')}
    />
  );
}
