import type { Loadable } from '@houselights/contracts/api';
import type { Purchasable } from '@houselights/contracts/checkout';
import type { SaleOffer } from '@houselights/contracts/offers';
import { styled } from '@mui/material/styles';
import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { PickerSkeleton } from '../../browse/DetailsScreen/Counter';
import { Card, EmptyState, FailedState } from '../../primitives';
import { vars } from '../../theme';
import { PurchaseForm, type PurchaseFormProps } from '../PurchaseScreen/PurchaseForm';
import { bought, Settling, wayIn, type Afterwards } from './Bought';

const Root = styled('div')({
  containerType: 'inline-size',
  outline: 'none',
  '@container (min-width: 46rem)': {
    '& form': {
      gridTemplateColumns: 'minmax(0, 6fr) minmax(0, 5fr)',
      gridTemplateRows: 'auto 1fr',
      columnGap: 32,
      '& > [data-half="choosing"]': {
        gridRow: 'span 2',
        paddingInlineEnd: 32,
        // The line at which a ticket is torn.
        borderInlineEnd: `1px dashed ${vars.color.borderStrong}`,
      },
      '& > [data-footer]': { alignContent: 'start' },
    },
  },
});

export interface TicketPickerProps extends PurchaseFormProps {
  /** The item whose page it is on. A pass's page has none. */
  item?: Purchasable;
  /** The item's tiers and passes, or the one pass. */
  offers: Loadable<SaleOffer[]>;
  /** `settling` is the wait for a card payment's answer; `owned` is for someone who has what is chosen. */
  stage: 'open' | 'soldOut' | 'owned' | 'settling' | 'done';
  /** What follows the payment, once it is `done`. */
  afterwards?: Afterwards | null;
  /** Stands under the thanks, such as a GuestNotice. */
  receipt?: ReactNode;
  /** Its page leads the buyer to a player, so the thanks do not, and leave the focus to that page. */
  staysPut?: boolean;
}

/** The whole checkout, on the page of what it sells: tier, quantity, email, code, total and the pay button. */
export function TicketPicker({
  item,
  offers,
  stage,
  afterwards,
  receipt,
  staysPut = false,
  ...form
}: TicketPickerProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const isOpen = stage !== 'settling' && stage !== 'done';
  const isRefused = isOpen && offers.status === 'ready' && form.submission.status === 'failed';
  const isAnswer = !isOpen && !(staysPut && stage === 'done' && afterwards !== 'give');
  // The card page leads back to the top of this one, far from the answer.
  useEffect(() => {
    if (isAnswer) root.current?.focus();
  }, [isAnswer, stage]);
  useEffect(() => {
    if (isRefused)
      root.current
        ?.querySelector('[data-footer] [role="alert"]')
        ?.scrollIntoView({ block: 'center' });
  }, [isRefused]);

  if (offers.status === 'loading' && isOpen) return <PickerSkeleton />;
  const pass = offers.status === 'ready' ? offers.data[0] : undefined;
  return (
    <Root ref={root} tabIndex={-1}>
      <Card>
        {stage === 'settling' && <Settling level={3} />}
        {stage === 'done' && (
          <>
            <EmptyState
              level={3}
              icon={<Check />}
              {...bought({
                afterwards,
                title: item?.title ?? pass?.name ?? '',
                isTicket: (item ? [item] : (pass?.items ?? [])).some(
                  ({ kind }) => kind === 'program',
                ),
                onward: (look) => !staysPut && wayIn(item, look),
              })}
            />
            {receipt}
          </>
        )}
        {isOpen && offers.status === 'failed' && (
          <FailedState message={offers.message} onRetry={form.onRequote} />
        )}
        {isOpen && offers.status === 'ready' && (
          <PurchaseForm
            {...form}
            offers={offers.data}
            owned={
              stage === 'owned'
                ? { onward: wayIn(item, { size: 'small', variant: 'secondary' }) }
                : undefined
            }
          />
        )}
      </Card>
    </Root>
  );
}
