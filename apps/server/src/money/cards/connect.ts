import type { ConnectStanding } from '@houselights/contracts/payouts';

export interface AccountNews {
  standing: ConnectStanding;
  detailsDue: boolean;
}

/** A transfer as the processor has it, under the key that it was sent with. */
export interface SentTransfer {
  key: string;
  reference: string;
  cents: number;
  reversedCents: number;
}

export interface CardFee {
  id: string;
  /** Null for a charge on the account as a whole. */
  paymentId: string | null;
  /** Below zero where a fee is given back. */
  cents: number;
  description: string;
  at: Date;
}

/** The processor has answered that it will not. After any other error, the outcome is unknown. */
export class ProcessorRefusal extends Error {
  constructor(
    readonly problem: 'funds' | 'account' | 'refused',
    message: string,
  ) {
    super(message);
  }
}

/** Paying others from the site's balance. Its methods call the network, so use them outside any transaction. */
export interface ConnectGateway {
  /** The same key gives the same account's id. */
  openAccount(asked: {
    key: string;
    userId: string;
    email: string;
    country: string;
  }): Promise<string>;
  /** A page, good for one visit, on which its owner gives their details. */
  onboardingUrl(accountId: string, returnUrl: string): Promise<string>;
  /** A page, good for one visit, on which they see their money and change their bank. */
  dashboardUrl(accountId: string): Promise<string>;
  /** Null from the sandbox, whose page reports instead. */
  readAccount(accountId: string): Promise<AccountNews | null>;
  /** Every transfer that the site has made to it. */
  transfersTo(accountId: string): Promise<SentTransfer[]>;
  /** Gives the processor's id for it. The key guards a repeat for a day only, so look first. */
  transfer(asked: { key: string; accountId: string; cents: number }): Promise<string>;
  /** The fees charged since then, and the transfers of which something has come back. */
  movementsSince(since: Date): Promise<{ fees: CardFee[]; reversed: SentTransfer[] }>;
}
