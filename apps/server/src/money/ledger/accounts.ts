import type { Asset } from '@houselights/contracts/wallet';

export type AccountKind =
  | 'user'
  | 'debt'
  | 'escrow'
  | 'float'
  | 'revenue'
  | 'tax'
  | 'fees'
  | 'withdrawing'
  | 'gas'
  | 'outside'
  | 'issued';

/** Holds one asset. It comes into being with its first transfer. */
export interface Account {
  id: string;
  kind: AccountKind;
  ownerId: string | null;
  asset: Asset;
}

/** Accounts lock in the order of their ids, which puts the site's busy ones after everyone's own. */
const account = (kind: AccountKind, ownerId: string | null, asset: Asset): Account => ({
  id: `${ownerId ?? 'site'}:${kind}:${asset}`,
  kind,
  ownerId,
  asset,
});

export const accounts = {
  /** A wallet; in cents, card earnings that wait for their payout. Never below zero. */
  user: (userId: string, asset: Asset): Account => account('user', userId, asset),
  /** What a refund could not take back from someone. Never above zero. */
  debt: (userId: string, asset: Asset): Account => account('debt', userId, asset),
  /** A show's ticket income, until it has ended. Never below zero. */
  escrow: (showId: string, asset: Asset): Account => account('escrow', showId, asset),
  /** The tokens that the operator has to give or sell. Never below zero. */
  float: account('float', null, 'token'),
  /** The operator's shares, plans, token sales and fees. */
  revenue: (asset: Asset): Account => account('revenue', null, asset),
  /** Tax that buyers have paid. It is nobody's income. */
  tax: (asset: Asset): Account => account('tax', null, asset),
  /** What the card processor has charged the operator. It falls with each fee. */
  fees: account('fees', null, 'cents'),
  /** Taken from a wallet, and not yet final on the chain or at the card processor. Never below zero. */
  withdrawing: (asset: Asset): Account => account('withdrawing', null, asset),
  /** The operator's BNB for the chain's fees. */
  gas: account('gas', null, 'bnb'),
  /** The chain, or for cents the card processor. It falls by whatever comes in. */
  outside: (asset: Asset): Account => account('outside', null, asset),
  /** Where tokens come from that no chain has delivered. */
  issued: account('issued', null, 'token'),
};
