import type { Loadable, Submission } from '@houselights/contracts/api';
import type {
  BuyerDetails,
  Charge,
  Order,
  PurchaseChoices,
  Quote,
  SandboxAnswer,
} from '@houselights/contracts/checkout';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

/** Something that the server quotes at `<url>/quote` and sells at `url`. */
export interface Sale {
  url: string;
  /** The fields that say what it is. */
  names: Record<string, unknown>;
  /** What follows "every" for a subscription. */
  recurring?: string;
}

/** What follows a purchase: watching it, sending its spare tickets, or sending them all. */
export const AFTERWARDS = ['play', 'share', 'give'] as const;
export type Afterwards = (typeof AFTERWARDS)[number];

export interface Codes {
  discount: string | null;
  presale: string | null;
}

/** All that the buyer has said which can change the price, but for codes. */
export type Choice = PurchaseChoices & BuyerDetails;

export interface Intent {
  sale: Sale;
  method: Charge['method'];
  /** Brings the BNB in from an external wallet first. */
  fromWallet?: boolean;
  /** Further fields of the payment, such as an address. */
  details?: Record<string, unknown>;
  /** For someone with no account, who pays as a guest under this address. */
  email?: string;
  /** Goes to the card page unasked: the button said the amount, and that page says it again. */
  direct?: boolean;
  afterwards?: Afterwards;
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
  returning: { orderId: string; left: boolean; afterwards?: Afterwards } | null;
  /** Those of the page's address. */
  codes?: Codes;
  /** Set where there is no price to ask for until something has been chosen. */
  awaitsChoice?: boolean;
  /** The call that lists the offers, where a presale code may open more of them. */
  offersUrl?: string;
  /** Where what is sold can be watched. */
  playPath?: string;
}

export interface CheckoutState {
  stage: 'open' | 'soldOut' | 'owned' | 'settling' | 'done';
  quote: Loadable<Quote>;
  submission: Submission;
  /** Set once the stage is `done`. */
  order: Order | null;
}

export interface PickerState {
  choice: Choice | null;
  codes: Codes;
  /** Why the discount code is not in the price. */
  codeRefusal: string | null;
  /** Set while it is being found out which kind of code was typed. */
  sortingCode: boolean;
  afterwards: Afterwards | null;
}

/** `place` is set while the payment waits in its item's line, from 1. */
type State = CheckoutState & { picker: PickerState; place: number | null };

const initialState: State = {
  picker: {
    choice: null,
    codes: { discount: null, presale: null },
    codeRefusal: null,
    sortingCode: false,
    afterwards: null,
  },
  stage: 'open',
  quote: { status: 'loading' },
  submission: { status: 'idle' },
  order: null,
  place: null,
};

/** The old price goes at once, so that nothing is paid for at another choice's price. */
function forgetPrice(state: State): void {
  state.quote = { status: 'loading' };
}

export const checkoutSlice = createSlice({
  name: 'checkout',
  initialState,
  reducers: {
    visitBegan: (_, { payload }: PayloadAction<Visit>): State => ({
      ...initialState,
      picker: { ...initialState.picker, codes: payload.codes ?? initialState.picker.codes },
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
    placeKnown(state, { payload }: PayloadAction<number | null>) {
      state.place = payload;
    },
    requoteAsked: forgetPrice,
    choiceChanged(state, { payload }: PayloadAction<Choice>) {
      state.picker.choice = payload;
      forgetPrice(state);
    },
    codeEntered(state, _: PayloadAction<string>) {
      state.picker.sortingCode = true;
    },
    codesChanged(state, { payload }: PayloadAction<Partial<Codes>>) {
      Object.assign(state.picker.codes, payload);
      Object.assign(state.picker, { sortingCode: false, codeRefusal: null });
      forgetPrice(state);
    },
    codeJudged(state, { payload }: PayloadAction<string | null>) {
      state.picker.codeRefusal = payload;
    },
    afterwardsKnown(state, { payload }: PayloadAction<Afterwards>) {
      state.picker.afterwards = payload;
    },
    orderPaid: (state, { payload }: PayloadAction<Order>): State => ({
      ...state,
      stage: 'done',
      order: payload,
      submission: { status: 'succeeded' },
    }),
  },
});

export const { visitBegan, visitEnded, quoteMoved, stageReached, paymentMoved, orderPaid } =
  checkoutSlice.actions;
export const {
  requoteAsked,
  choiceChanged,
  codeEntered,
  codesChanged,
  codeJudged,
  afterwardsKnown,
  placeKnown,
} = checkoutSlice.actions;
export const paymentAsked = createAction<Intent>('checkout/paymentAsked');
export const lineLeft = createAction('checkout/lineLeft');
export const sandboxAnswered = createAction<{ orderId: string; answer: SandboxAnswer }>(
  'checkout/sandboxAnswered',
);
