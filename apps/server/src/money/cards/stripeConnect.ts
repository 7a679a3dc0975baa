/** Separate charges and transfers: buyers pay the site, which pays each artist from its balance. */
import { fromCardAmount, toCardAmount } from '@houselights/contracts/charges';
import { siteCurrency } from '@houselights/contracts/currency';
import type { ConnectStanding } from '@houselights/contracts/payouts';
import Stripe from 'stripe';
import {
  ProcessorRefusal,
  type AccountNews,
  type CardFee,
  type ConnectGateway,
  type SentTransfer,
} from './connect';
import { isSandboxId } from './sandbox';
import { idOf } from './stripeEvents';

const TRANSFER_FIELD = 'houselights_transfer';
const PAGE = { limit: 100 };
const GONE: AccountNews = { standing: 'gone', detailsDue: false };
const ACCOUNT_FAULTS = [
  'account_invalid',
  'insufficient_capabilities_for_transfer',
  'resource_missing',
  'transfers_not_allowed',
];
/** Balance transactions whose whole amount is a fee. */
const FEE_TYPES = ['stripe_fee', 'stripe_fx_fee', 'tax_fee'];
const REVERSAL_TYPES = ['transfer_refund', 'transfer_cancel', 'transfer_failure'];

/** A 409 or a 429, or a clash of keys, leaves open what another request with the key has done. */
function asRefusal(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  const { statusCode = 0, rawType, code = '', message } = error;
  if (![400, 402, 403, 404].includes(statusCode) || rawType === 'idempotency_error') throw error;
  if (code === 'balance_insufficient') throw new ProcessorRefusal('funds', message);
  throw new ProcessorRefusal(ACCOUNT_FAULTS.includes(code) ? 'account' : 'refused', message);
}

const isUnknownAccount = ({ code }: { code?: string }): boolean =>
  code === 'account_invalid' || code === 'resource_missing';

function standingOf(account: Stripe.Account, detailsDue: boolean): ConnectStanding {
  const { capabilities, requirements } = account;
  const reason = requirements?.disabled_reason ?? '';
  if (reason.startsWith('rejected.')) return 'rejected';
  if (capabilities?.transfers === 'active' && account.payouts_enabled) return 'active';
  if (!account.details_submitted) return 'onboarding';
  const waiting =
    capabilities?.transfers === 'pending' ||
    ['requirements.pending_verification', 'under_review'].includes(reason);
  return waiting && !detailsDue ? 'reviewing' : 'restricted';
}

/** Nothing for a transfer that was made by hand, or by another user of the Stripe account. */
function ours({ id, amount, amount_reversed, metadata }: Stripe.Transfer): SentTransfer[] {
  const key = metadata[TRANSFER_FIELD];
  const [cents, reversedCents] = [fromCardAmount(amount), fromCardAmount(amount_reversed)];
  return key ? [{ key, reference: id, cents, reversedCents }] : [];
}

/** Stripe charges in the currency of its balance. Without a rate, such a fee cannot be booked. */
function feeIn(moved: Stripe.BalanceTransaction): CardFee[] {
  const { id, source, type } = moved;
  const general = FEE_TYPES.includes(type);
  const paymentId =
    source && typeof source === 'object' && 'payment_intent' in source
      ? idOf(source.payment_intent)
      : null;
  const rate = moved.currency === siteCurrency().toLowerCase() ? 1 : moved.exchange_rate;
  if (!rate || !(general || paymentId)) return [];
  const charged = general ? -moved.net : moved.fee;
  const cents = Math.sign(charged) * fromCardAmount(Math.round(Math.abs(charged) / rate));
  const description = moved.description ?? type;
  return cents ? [{ id, paymentId, cents, description, at: new Date(moved.created * 1000) }] : [];
}

function reversedIn({ type, source }: Stripe.BalanceTransaction): string | null {
  if (!REVERSAL_TYPES.includes(type) || !source || typeof source === 'string') return null;
  if (source.object === 'transfer_reversal') return idOf(source.transfer);
  return source.object === 'transfer' ? source.id : null;
}

export const stripeConnect = (stripe: Stripe): ConnectGateway => ({
  async openAccount({ key, userId, email, country }) {
    const asked: Stripe.AccountCreateParams = {
      country,
      email,
      controller: {
        fees: { payer: 'application' },
        losses: { payments: 'application' },
        stripe_dashboard: { type: 'express' },
      },
      // In some countries Stripe grants transfers only together with card payments.
      capabilities: { card_payments: { requested: true }, transfers: { requested: true } },
      metadata: { houselights_user: userId },
    };
    return (await stripe.accounts.create(asked, { idempotencyKey: key }).catch(asRefusal)).id;
  },
  async onboardingUrl(account, returnUrl) {
    const link = await stripe.accountLinks
      .create({
        account,
        type: 'account_onboarding',
        return_url: returnUrl,
        refresh_url: returnUrl,
      })
      .catch(asRefusal);
    return link.url;
  },
  dashboardUrl: async (accountId) =>
    (await stripe.accounts.createLoginLink(accountId).catch(asRefusal)).url,
  async readAccount(accountId) {
    if (isSandboxId(accountId)) return GONE;
    const account = await stripe.accounts.retrieve(accountId).catch((error: { code?: string }) => {
      if (!isUnknownAccount(error)) throw error;
    });
    if (!account) return GONE;
    const detailsDue = Boolean(account.requirements?.currently_due?.length);
    return { standing: standingOf(account, detailsDue), detailsDue };
  },
  async transfersTo(destination) {
    const found: SentTransfer[] = [];
    for await (const one of stripe.transfers.list({ destination, ...PAGE }))
      found.push(...ours(one));
    return found;
  },
  async transfer({ key, accountId, cents }) {
    const asked: Stripe.TransferCreateParams = {
      amount: toCardAmount(cents),
      currency: siteCurrency().toLowerCase(),
      destination: accountId,
      metadata: { [TRANSFER_FIELD]: key },
    };
    const idempotencyKey = `transfer-${key}`;
    return (await stripe.transfers.create(asked, { idempotencyKey }).catch(asRefusal)).id;
  },
  async movementsSince(since) {
    const fees: CardFee[] = [];
    const reversed: SentTransfer[] = [];
    const created = { gte: Math.floor(since.getTime() / 1000) };
    const asked = { created, expand: ['data.source'], ...PAGE };
    for await (const moved of stripe.balanceTransactions.list(asked)) {
      fees.push(...feeIn(moved));
      const transferId = reversedIn(moved);
      if (transferId) reversed.push(...ours(await stripe.transfers.retrieve(transferId)));
    }
    return { fees, reversed };
  },
});
