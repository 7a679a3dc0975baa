import type { Loadable, Submission } from '@houselights/contracts/api';
import type { Charge, Order, Quote, SandboxAnswer } from '@houselights/contracts/checkout';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** Something that the server quotes at `<url>/quote` and sells at `url`. */
export interface Sale {
  url: string;
  /** The fields that say what it is. */
  names: Record<string, unknown>;
  /** What follows "every" for a subscription. */
  recurring?: string;
}

export interface Intent {
  sale: Sale;
  method: Charge['method'];
  /** Brings the BNB in from an external wallet first. */
  fromWallet?: boolean;
  /** Further fields of the payment, such as an address. */
  details?: Record<string, unknown>;
}

/** A page on which something is paid for. */
export interface Visit {
  /** Set when the page shows a price before anything is pressed. */
  quoted: Sale | null;
  /** What the page sells. An order of another kind that its address names is ignored. */
  kind?: Order['kind'];
  /** The name under which its form's draft is kept. */
  draftName?: string;
  /** Set on the way back from a card page. `left` is for a payment that was given up. */
  returning: { orderId: string; left: boolean } | null;
}

export interface CheckoutState {
  stage: 'open' | 'soldOut' | 'owned' | 'settling' | 'done';
  quote: Loadable<Quote>;
  submission: Submission;
  /** Set once the stage is `done`. */
  order: Order | null;
}

const initialState: CheckoutState = {
  stage: 'open',
  quote: { status: 'loading' },
  submission: { status: 'idle' },
  order: null,
};

export const checkoutSlice = createSlice({
  name: 'checkout',
  initialState,
  reducers: {
    visitBegan: (_, { payload }: PayloadAction<Visit>): CheckoutState => ({
      ...initialState,
      stage: payload.returning ? 'settling' : 'open',
    }),
    visitEnded: () => initialState,
    quoteMoved: (state, { payload }: PayloadAction<Loadable<Quote>>) => ({
      ...state,
      quote: payload,
    }),
    stageReached: (state, { payload }: PayloadAction<CheckoutState['stage']>) => ({
      ...state,
      stage: payload,
    }),
    paymentMoved: (state, { payload }: PayloadAction<Submission>) => ({
      ...state,
      submission: payload,
    }),
    orderPaid: (state, { payload }: PayloadAction<Order>): CheckoutState => ({
      ...state,
      stage: 'done',
      order: payload,
      submission: { status: 'succeeded' },
    }),
  },
});

export const { visitBegan, visitEnded, quoteMoved, stageReached, paymentMoved, orderPaid } =
  checkoutSlice.actions;
export const requoteAsked = createAction('checkout/requoteAsked');
export const paymentAsked = createAction<Intent>('checkout/paymentAsked');
export const sandboxAnswered = createAction<{ orderId: string; answer: SandboxAnswer }>(
  'checkout/sandboxAnswered',
);
