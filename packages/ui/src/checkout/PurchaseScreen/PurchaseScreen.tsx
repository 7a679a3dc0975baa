import type { Loadable } from '@houselights/contracts/api';
import type { Purchasable } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { SaleOffer } from '@houselights/contracts/offers';
import { styled } from '@mui/material/styles';
import { TicketCheck, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Card, EmptyState, FailedState, Page, Skeleton } from '../../primitives';
import { up } from '../../theme';
import { bought, Settling, wayOn, type Afterwards } from '../TicketPicker/Bought';
import { ownOffer } from '../TicketPicker/values';
import { Done } from '../payment/Done';
import { ItemStub } from './ItemStub';
import { PurchaseForm, type PurchaseFormProps } from './PurchaseForm';

const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: 16,
  [up.md]: { gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)', gap: 24 },
});

export interface PurchaseScreenProps extends PurchaseFormProps {
  /** What is being bought. */
  item: Loadable<Purchasable>;
  /** Fetches it again. */
  onRetry: () => void;
  /** `settling` is the wait for a card payment's answer; `owned` is for someone who had it already. */
  stage: 'open' | 'soldOut' | 'owned' | 'settling' | 'done';
  /** Its tiers and passes. Without them, or if they fail to load, one is sold at the item's own price. */
  offers?: Loadable<SaleOffer[]>;
  /** What follows the payment, once it is `done`. */
  afterwards?: Afterwards | null;
}

/** Checkout for a ticket, a video, a channel, a venue pass or clothes. */
export function PurchaseScreen({
  item,
  onRetry,
  stage,
  offers,
  afterwards,
  ...form
}: PurchaseScreenProps): ReactNode {
  if (item.status === 'ready' && stage === 'done') {
    return (
      <Done
        {...bought({
          afterwards,
          title: item.data.title,
          isTicket: item.data.kind === 'program',
          onward: (look) => wayOn(item.data, look),
        })}
      />
    );
  }
  const listed = offers?.status === 'ready' && offers.data.length > 0 ? offers.data : null;
  // With offers there may be a way round: another tier, fewer tickets, or a gift.
  const isOpen =
    stage === 'open' || (listed !== null && (stage === 'soldOut' || stage === 'owned'));
  const isForGood = !listed?.some(
    ({ accessHours, items }) => accessHours !== null || items.length > 1,
  );
  return (
    <Page width="medium" title={t('Checkout')}>
      {item.status === 'failed' && <FailedState message={item.message} onRetry={onRetry} />}
      {item.status === 'loading' && (
        <Columns role="status" aria-label={t('Loading')}>
          <Skeleton shape="block" height={400} />
          <Skeleton shape="block" height={340} />
        </Columns>
      )}
      {item.status === 'ready' && (
        <Columns>
          <ItemStub item={item.data} brief={!isForGood} />
          <Card>
            {isOpen && (
              <PurchaseForm
                {...form}
                timed
                offers={listed ?? [ownOffer(item.data)]}
                owned={
                  stage === 'owned'
                    ? { onward: wayOn(item.data, { size: 'small', variant: 'secondary' }) }
                    : undefined
                }
              />
            )}
            {!isOpen && stage === 'soldOut' && (
              <EmptyState
                level={2}
                icon={<TicketX />}
                title={t('Sold out')}
                message={
                  form.submission.status === 'failed'
                    ? form.submission.message
                    : t('The last one has gone.')
                }
                action={<Button href="/discover">{t('Find something else')}</Button>}
              />
            )}
            {!isOpen && stage === 'owned' && (
              <EmptyState
                level={2}
                icon={<TicketCheck />}
                title={t('You already have this')}
                message={t('There is nothing more to pay.')}
                action={wayOn(item.data)}
              />
            )}
            {stage === 'settling' && <Settling level={2} />}
          </Card>
        </Columns>
      )}
    </Page>
  );
}
