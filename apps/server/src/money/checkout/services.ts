import type { PaymentMethod } from '@houselights/contracts/checkout';
import type { Site } from '@houselights/contracts/site';
import type { CardGateway, CardPart } from '../cards';
import { Refused } from '../../platform/http';
import type { Limits } from '../../platform/limits';
import type { Mailer } from '../../accounts/mail';
import type { JoinParty, Line, Platform, Queue } from '../../platform/platform';
import type { PriceSource } from '../prices';
import type { Codes } from '../../accounts/twoFactor';
import type { WaitingLines } from './waitingLine';

export interface CheckoutNeeds {
  site: Site;
  mailer: Mailer;
  limits: Limits;
  codes: Codes;
  prices: PriceSource;
  cards: CardGateway | null;
}

/** What each step of a payment works with. */
export interface Till
  extends CheckoutNeeds, Pick<Platform, 'db' | 'events' | 'jobs' | 'key' | 'log' | 'now'> {
  operatorSharePercent: number;
  waitingLines: WaitingLines;
  /** Those of one item's buyers who are served at the same time share a transaction. */
  joinParty: JoinParty;
  /** Keeps the database's plans in step with the tables that sales fill. */
  noteGrowth(): Promise<void>;
  /** For each item, the news of its card payments. Those buyers have waited in its line already. */
  cardNews: Line;
}

export const usualMethods = ({ cards, site }: Till): PaymentMethod[] => [
  ...(site.tokens === false ? [] : ['tokens' as const]),
  ...(cards ? ['card' as const] : []),
];

/** Null while the market price is stale, so that whatever needs none can still be paid. */
export function freshPrice({ prices }: Till, asset: 'token' | 'bnb'): Promise<number | null> {
  return prices.forQuote(asset).then(
    ({ usd }) => usd,
    (error: unknown) => {
      if (error instanceof Refused) return null;
      throw error;
    },
  );
}

export const PERSISTENT = { retries: 14, retryDelayS: 10, timeLimitS: 180 };

export const cardRefunds: Queue<{ paymentId: string; part?: CardPart }> = {
  name: 'card-refund',
  ...PERSISTENT,
};
export const cardCancellations: Queue<{ subscriptionId: string }> = {
  name: 'card-cancel',
  ...PERSISTENT,
};
export const checkoutSweep: Queue<object> = {
  name: 'checkout-sweep',
  retries: 0,
  retryDelayS: 1,
  timeLimitS: 900,
};

export const owedReceipts: Queue<object> = { ...checkoutSweep, name: 'owed-receipts' };
