import type { Network, WalletOverview, WithdrawalRule } from '../chain';
import { ORDER_KINDS } from '../checkout';
import type {
  Breakdown,
  DonationRecipient,
  Holds,
  Order,
  Purchase,
  Quote,
  Reward,
  SandboxPayment,
} from '../checkout';
import type { PlanStatus, Renewal, SubscriptionStatus } from '../plans';
import { ASSETS, TRANSACTION_KINDS, TRANSACTION_STATUSES, type Transaction } from '../wallet';
import { image, purchasable } from './items';
import {
  choice,
  data,
  decimal,
  either,
  flag,
  instant,
  list,
  model,
  named,
  nullable,
  onlyNull,
  optional,
  page,
  shape,
  text,
  units,
  whole,
  type Fields,
} from './kit';
import {
  balances,
  chainAsset,
  chainCover,
  charge,
  externalWallet,
  orderStatus,
  planPeriod,
  shipment,
  invoiceLinks,
} from './parts';
import { TICKET_SOURCES } from '../tickets';
import { accessWindow } from './accessWindow';

const breakdown = model<Breakdown>('Breakdown', {
  lines: list(shape({ title: text, quantity: whole, cents: whole })),
  discount: nullable(shape({ code: text, cents: whole, waived: optional(flag) })),
  postageCents: whole,
  tax: nullable(
    shape({
      country: text,
      included: flag,
      reverseCharge: flag,
      rates: list(shape({ percent: decimal, cents: whole })),
    }),
  ),
  totalCents: whole,
});
export const estimate = data(breakdown);

export const quote = data(
  model<Quote>('Quote', {
    _id: text,
    title: text,
    cents: nullable(whole),
    tokenUnits: nullable(units),
    wei: nullable(units),
    startsAt: nullable(instant),
    expiresAt: instant,
    breakdown: optional(breakdown),
  }),
);

export const order = data(
  model<Order>('Order', {
    ...invoiceLinks,
    _id: text,
    status: orderStatus,
    title: text,
    charge,
    cardUrl: nullable(text),
    settling: optional(flag),
    problem: nullable(text),
    tokenUnits: nullable(units),
    kind: optional(choice(...ORDER_KINDS)),
    itemId: optional(nullable(text)),
    laterOrderId: optional(nullable(text)),
  }),
);

export const holds = data(model<Holds>('Holds', { tickets: whole, sizes: list(text) }));
export const placeInLine = data(shape({ place: nullable(whole) }));
export const attemptOutcome = data(shape({ made: flag }));

export const purchasePage = page(
  model<Purchase>('Purchase', {
    ...invoiceLinks,
    _id: text,
    item: purchasable,
    charge: nullable(charge),
    refunded: optional(nullable(charge)),
    source: optional(choice(...TICKET_SOURCES)),
    accessWindow,
    orderTitle: optional(text),
    quantity: optional(whole),
    hasGifts: optional(flag),
    takenDown: optional(flag),
    status: orderStatus,
    shipment,
    createdAt: instant,
  }),
);

export const donationRecipients = data(
  list(
    model<DonationRecipient>('DonationRecipient', {
      _id: text,
      kind: choice('star', 'charity'),
      title: text,
      artwork: nullable(image),
    }),
  ),
);

export const sandboxPayment = data(
  model<SandboxPayment>('SandboxPayment', {
    _id: text,
    title: text,
    cents: whole,
    recurring: nullable(text),
    startsAt: optional(nullable(instant)),
  }),
);
export const sandboxAnswered = shape({ returnTo: text });
export const received = shape({ received: flag });

const renewal = optional(
  nullable(
    model<Renewal>('Renewal', {
      period: planPeriod,
      method: choice('tokens', 'card'),
      at: instant,
      problem: nullable(choice('balance', 'card', 'price')),
    }),
  ),
);

export const reward = data(
  named<Reward>(
    'Reward',
    either(
      shape({ kind: choice('tokens'), tokenUnits: units }),
      shape({
        kind: choice('plan'),
        planName: text,
        until: instant,
        months: optional(whole),
        renewal,
      }),
      shape({ kind: choice('item'), item: purchasable }),
    ),
  ),
);

const subscription: Fields<SubscriptionStatus> = {
  dateEnd: nullable(instant),
  subscriptionType: nullable(shape({ _id: text, title: planPeriod })),
  canceled: flag,
  period: optional(nullable(planPeriod)),
};
export const subscriptionStatus = data(
  model<SubscriptionStatus>('SubscriptionStatus', subscription),
);
export const planStatus = data(
  model<PlanStatus>('PlanStatus', {
    ...subscription,
    period: nullable(planPeriod),
    renewsBy: nullable(choice('tokens', 'card')),
    renewalFailed: flag,
    renewal,
    gift: optional(flag),
    overdue: optional(flag),
    kept: optional(shape({ period: planPeriod, priceCents: whole, months: whole })),
    trial: optional(flag),
    newcomer: optional(flag),
  }),
);
export const planCancelled = shape({ error: onlyNull, access_ends: instant });

export const transactionPage = page(
  model<Transaction>('Transaction', {
    ...invoiceLinks,
    _id: text,
    kind: choice(...TRANSACTION_KINDS),
    status: choice(...TRANSACTION_STATUSES),
    title: text,
    asset: choice(...ASSETS),
    amount: units,
    createdAt: instant,
    txHash: nullable(text),
  }),
);

const source = choice('demo', 'operator', 'coingecko');
export const tokenPrice = shape({ price: decimal, priceChange24h: decimal, source });
export const bnbPrice = shape({ bnbPrice: decimal, source });

const rule = model<WithdrawalRule>('WithdrawalRule', {
  fee: units,
  minimum: units,
  leftToday: units,
});
export const wallet = data(
  nullable(
    model<WalletOverview>('WalletOverview', {
      network: model<Network>('Network', {
        chainId: whole,
        name: text,
        coinSymbol: text,
        rpcUrl: nullable(text),
        tokenAddress: text,
        tokenDecimals: whole,
        local: flag,
      }),
      reachable: flag,
      balances,
      rules: shape({ token: rule, bnb: rule }),
    }),
  ),
);
export const linkedWallets = data(list(externalWallet));
export const withdrawal = data(
  shape({
    _id: text,
    state: choice('queued', 'signed', 'completed', 'returned'),
    amount: units,
    fee: units,
  }),
);
export const faucet = data(shape({ txHash: text, asset: chainAsset, amount: text }));
export const reconciliation = data(nullable(chainCover));
