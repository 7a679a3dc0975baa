import type { Phrase } from '@houselights/contracts/i18n';
import type { ConnectGateway } from './connect';

export interface CardRequest {
  orderId: string;
  title: string;
  /** The buyer's, which the title is in. */
  language: string | null;
  cents: number;
  email: string;
  /** Set for a subscription. With `startsAt`, nothing is taken before then. */
  recurring: { months: number; startsAt: Date | null } | null;
  successUrl: string;
  cancelUrl: string;
  expiresAt: Date;
}

/** So much of a payment, under a key that no other part of it has. */
export interface CardPart {
  key: string;
  cents: number;
}

/** What has happened at the card processor. Each may be told twice, and in any order. */
export type CardEvent =
  | {
      type: 'paid';
      orderId: string;
      cents: number;
      paymentId: string | null;
      subscriptionId: string | null;
    }
  /** The buyer has agreed to a bank debit, which takes days and cannot be called back. */
  | { type: 'settling'; orderId: string }
  /** With the subscription that the payment would have begun, if the processor made one. */
  | { type: 'failed'; orderId: string; problem: Phrase; subscriptionId?: string | null }
  | {
      type: 'renewed';
      /** The order that began the subscription. */
      orderId: string;
      subscriptionId: string;
      invoiceId: string;
      paymentId: string | null;
      cents: number;
      paidThrough: Date | null;
    }
  | { type: 'renewalFailed' | 'subscriptionEnded'; subscriptionId: string }
  /** `cents` is all that has gone back so far, by refunds or a lost dispute. */
  | { type: 'returned'; paymentId: string; cents: number }
  /** A dispute has been won. `cents` is what stays gone back, by refunds. */
  | { type: 'disputeWon'; paymentId: string; cents: number }
  | { type: 'alert'; paymentId: string; alert: 'disputed' | 'refundFailed' | null };

/** Its methods call the network, so use them outside any transaction. */
export interface CardGateway {
  kind: 'stripe' | 'sandbox';
  connect: ConnectGateway;
  /** The same order gives the same session. */
  open(request: CardRequest): Promise<{ sessionId: string; url: string }>;
  /** What has become of a session; nothing while it is open. */
  read(sessionId: string): Promise<CardEvent[]>;
  /** Sees to it that a session can be paid no more, and says what came of it: nothing if it was never paid. */
  close(sessionId: string, orderId: string): Promise<CardEvent[]>;
  /** Gives back a part of a payment, or all that is left. Safe to repeat. */
  refund(paymentId: string, part?: CardPart): Promise<void>;
  /** Safe to repeat. */
  endSubscription(subscriptionId: string): Promise<void>;
  /** Checks a webhook's signature, and gives what it reports. */
  hear?(body: Buffer, signature: string): Promise<CardEvent[]>;
}
