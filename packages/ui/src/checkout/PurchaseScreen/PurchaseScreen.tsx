import type { Loadable } from '@houselights/contracts/api';
import type { Purchasable } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { itemPath, playPath } from '@houselights/contracts/paths';
import { styled } from '@mui/material/styles';
import { Play, TicketCheck, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Card, EmptyState, FailedState, Page, Skeleton, Spinner } from '../../primitives';
import { up } from '../../theme';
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

function onward(item: Purchasable): ReactNode {
  if (
    item.kind === 'video' ||
    (item.kind === 'program' && ['live', 'replay'].includes(item.state))
  ) {
    return (
      <Button href={playPath(item)} icon={<Play />}>
        {t('Watch now')}
      </Button>
    );
  }
  return <Button href={itemPath(item)}>{t('Back to {title}', { title: item.title })}</Button>;
}

export interface PurchaseScreenProps extends PurchaseFormProps {
  /** What is being bought. */
  item: Loadable<Purchasable>;
  /** Fetches it again. */
  onRetry: () => void;
  /** `settling` is the wait for a card payment's answer; `owned` is for someone who had it already. */
  stage: 'open' | 'soldOut' | 'owned' | 'settling' | 'done';
}

/** Checkout for a ticket, a video, a channel, a venue pass or clothes. */
export function PurchaseScreen({ item, onRetry, stage, ...form }: PurchaseScreenProps): ReactNode {
  if (item.status === 'ready' && stage === 'done') {
    return (
      <Done
        title={item.data.kind === 'program' ? t('You’re in') : t('It’s yours')}
        message={t('{title} is paid for. A receipt is on its way to your inbox.', {
          title: item.data.title,
        })}
        action={
          <>
            {onward(item.data)}
            <Button variant="secondary" href="/my-purchases/orders">
              {t('My Purchases')}
            </Button>
          </>
        }
      />
    );
  }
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
          <ItemStub item={item.data} />
          <Card>
            {stage === 'open' && <PurchaseForm {...form} item={item.data} />}
            {stage === 'soldOut' && (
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
            {stage === 'owned' && (
              <EmptyState
                level={2}
                icon={<TicketCheck />}
                title={t('You already have this')}
                message={t('There is nothing more to pay.')}
                action={onward(item.data)}
              />
            )}
            {stage === 'settling' && (
              <EmptyState
                level={2}
                icon={<Spinner label={t('Waiting')} />}
                title={t('Confirming your payment')}
                message={t('It is safe to leave: we’ll email your receipt.')}
              />
            )}
          </Card>
        </Columns>
      )}
    </Page>
  );
}
