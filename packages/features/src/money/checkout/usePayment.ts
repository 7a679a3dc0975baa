import type { KeptDraft } from '@houselights/contracts/api';
import type { Order, PaymentOptions } from '@houselights/contracts/checkout';
import { useEffect } from 'react';
import { addressOf } from '../../runtime/http';
import { useDraft } from '../../accounts/drafts';
import { useSession } from '../../accounts/session';
import { useFeature, type Send } from '../../runtime/store';
import { withoutOrder } from './payment';
import { checkoutFeature } from './sagas';
import {
  paymentAsked,
  visitBegan,
  visitEnded,
  type CheckoutState,
  type Intent,
  type Sale,
  type Visit,
} from './slice';

/** Where a paying page is, and what the site takes. */
export interface Counter {
  /** The page's path and query. */
  address: string;
  payments: PaymentOptions;
}

/** What every screen that takes a payment is given. */
export interface Means {
  balanceTokenUnits: string | null;
  cardAvailable: boolean;
  topUpHref: string | null;
}

export interface PaymentBinding extends CheckoutState {
  means: Means;
  query: URLSearchParams;
  /** What its form held when the buyer left for a card page, a top-up or a login. */
  draft?: KeptDraft;
  ask(intent: Intent): void;
  send: Send;
}

/** Runs a page's payments for as long as it is shown, picking up one that comes back from a card page. */
export function usePayment(
  { address, payments }: Counter,
  quoted: Sale | null = null,
  kind?: Order['kind'],
): PaymentBinding {
  const [state, send] = useFeature(checkoutFeature);
  const { user } = useSession();
  const query = new URL(address, 'http://site').searchParams;
  const orderId = query.get('order');
  const draftName = withoutOrder(address);
  // As text, so that the visit begins again only when it is really another.
  const visit = JSON.stringify({
    quoted,
    kind,
    draftName,
    returning: orderId ? { orderId, left: query.has('left') } : null,
  } satisfies Visit);
  useEffect(() => {
    send(visitBegan(JSON.parse(visit) as Visit));
    return () => send(visitEnded());
  }, [send, visit]);
  const topUp = addressOf({ url: '/buy-token', params: { returnTo: draftName } });
  return {
    ...state,
    query,
    send,
    draft: useDraft(draftName),
    ask: (intent) => send(paymentAsked(intent)),
    submission: state.stage === 'settling' ? { status: 'busy' } : state.submission,
    means: {
      balanceTokenUnits: user?.balanceTokenUnits ?? null,
      cardAvailable: payments.cards,
      topUpHref: payments.topUpMethods.length > 0 ? topUp : null,
    },
  };
}
