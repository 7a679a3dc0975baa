import type { KeptDraft } from '@houselights/contracts/api';
import type { Order, PaymentOptions, PurchaseChoices } from '@houselights/contracts/checkout';
import { useEffect } from 'react';
import { addressOf } from '../../runtime/http';
import { useDraft } from '../../accounts/drafts';
import { useUser } from '../../accounts/session';
import { useFeature, type Send } from '../../runtime/store';
import { afterwardsIn, codesIn, withCodes, withoutOrder } from './address';
import { checkoutFeature } from './sagas';
import {
  choiceChanged,
  paymentAsked,
  visitBegan,
  visitEnded,
  type CheckoutState,
  type Choice,
  type Intent,
  type PickerState,
  type Sale,
  type Visit,
} from './slice';
import { useBuyer, type Buyer } from './useBuyer';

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
  /** Set where the sale is taxed. */
  buyer?: Buyer;
}

export interface PaymentBinding extends CheckoutState {
  means: Means;
  query: URLSearchParams;
  /** What its form held when the buyer left for a card page, a top-up or a login. */
  draft?: KeptDraft;
  ask(intent: Intent): void;
  send: Send;
}

/** What a page with a picker adds to its visit. */
type Choosing = Pick<Visit, 'awaitsChoice' | 'offersUrl' | 'playPath'> & {
  choices: PurchaseChoices | null;
};

interface Till extends PaymentBinding {
  picker: PickerState;
  place: number | null;
  /** Where the buyer seems to be. */
  country: string;
}

export function useTill(
  { address, payments }: Counter,
  quoted: Sale | null,
  kind: Order['kind'],
  { choices, ...choosing }: Choosing = { choices: null },
): Till {
  const [state, send] = useFeature(checkoutFeature);
  const user = useUser();
  const query = new URL(address, 'http://site').searchParams;
  const orderId = query.get('order');
  const here = withoutOrder(address);
  // A code that is typed joins the address on the way to the card page.
  const draftName = withCodes(here, {});
  const { buyer, details, isKnown, country } = useBuyer(
    kind !== undefined && kind !== 'donation' && kind !== 'topUp',
  );
  // As text, so that the visit begins again only when it is really another.
  const visit = JSON.stringify({
    ...choosing,
    quoted,
    kind,
    draftName,
    codes: codesIn(query),
    returning: orderId
      ? { orderId, left: query.has('left'), afterwards: afterwardsIn(query) }
      : null,
  } satisfies Visit);
  useEffect(() => {
    send(visitBegan(JSON.parse(visit) as Visit));
    return () => send(visitEnded());
  }, [send, visit]);

  // A parcel is taxed where it goes.
  const said = {
    ...choices,
    ...details,
    ...(choices?.shipTo && buyer && { country: choices.shipTo }),
  };
  const isChosen =
    quoted &&
    isKnown &&
    (choosing.awaitsChoice ? choices : Object.keys(said).length > 0 || state.picker.choice);
  const choice = isChosen ? JSON.stringify(said) : null;
  useEffect(() => {
    if (choice) send(choiceChanged(JSON.parse(choice) as Choice));
  }, [send, visit, choice]);

  const topUp = addressOf({
    url: '/buy-token',
    params: { returnTo: withCodes(here, state.picker.codes) },
  });
  return {
    ...state,
    query,
    send,
    country,
    draft: useDraft(draftName),
    ask: ({ sale, ...intent }) =>
      send(paymentAsked({ ...intent, sale: { ...sale, names: { ...sale.names, ...details } } })),
    submission: state.stage === 'settling' ? { status: 'busy' } : state.submission,
    means: {
      balanceTokenUnits: user?.balanceTokenUnits ?? null,
      cardAvailable: payments.cards,
      topUpHref: payments.topUpMethods.length > 0 ? topUp : null,
      ...(buyer && { buyer }),
    },
  };
}

/** Runs a page's payments for as long as it is shown, picking up one that comes back from a card page. */
export function usePayment(
  counter: Counter,
  quoted: Sale | null = null,
  kind?: Order['kind'],
): PaymentBinding {
  return useTill(counter, quoted, kind);
}
