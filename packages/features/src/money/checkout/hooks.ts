import type { Answer, AnswerData } from '@houselights/contracts/answers';
import type { Feed, KeptDraft, Loadable, Submission } from '@houselights/contracts/api';
import { COLLECTIONS } from '@houselights/contracts/catalogue';
import { PURCHASE_SHELVES } from '@houselights/contracts/checkout';
import type {
  DonationRecipient,
  PaymentMethod,
  Purchasable,
  Purchase,
  PurchaseShelf,
  SandboxAnswer,
  SandboxPayment,
} from '@houselights/contracts/checkout';
import type { AccountDetails } from '@houselights/contracts/myAccount';
import { isLocalPath, type PurchasableKind } from '@houselights/contracts/paths';
import type { DonationValues, TopUpValues } from '@houselights/contracts/schemas/payments';
import { priceCents } from '@houselights/contracts/schemas/typed';
import type { Balances } from '@houselights/contracts/wallet';
import { useCountries } from '../../accounts/countries';
import { useOwnHolds } from '../../catalogue/catalogue';
import { useFeed } from '../../runtime/feeds';
import { useSubmission, type FormBinding } from '../../runtime/forms';
import { useData } from '../../runtime/resources';
import { useSession } from '../../accounts/session';
import { useSend } from '../../runtime/store';
import { checkoutFeature } from './sagas';
import { requoteAsked, sandboxAnswered, type CheckoutState } from './slice';
import { usePayment, type Counter, type Means } from './usePayment';

interface Drafting {
  draft?: KeptDraft;
}

interface Retries {
  onRetry(): void;
}

interface Buying
  extends
    Means,
    Drafting,
    Retries,
    ReturnType<typeof useCountries>,
    Pick<CheckoutState, 'stage' | 'quote'>,
    FormBinding<{ method: PaymentMethod; shipment: object | null }> {
  item: Loadable<Purchasable>;
  shipping: AccountDetails['addresses'];
  recipient?: string;
  onRequote(): void;
}

export function usePurchase(counter: Counter, itemType: PurchasableKind, itemId: string): Buying {
  const sale = { url: '/api/purchases', names: { itemType, itemId } };
  const { means, stage, quote, submission, draft, ask, send } = usePayment(counter, sale, 'item');
  const { user } = useSession();
  const { value: found, onRetry } = useData<Extract<AnswerData<'detailedItem'>, Purchasable>>(
    `/api/${COLLECTIONS[itemType]}/${encodeURIComponent(itemId)}`,
  );
  const data = useOwnHolds(found.status === 'ready' ? found.data : null);
  const item: Loadable<Purchasable> = data ? { status: 'ready', data } : found;
  const ships = itemType === 'clothes';
  const { value: account } = useData<AnswerData<'account'>>(ships ? '/api/user/account' : null);
  return {
    ...means,
    ...useCountries(),
    stage,
    quote,
    draft,
    recipient:
      (account.status === 'ready' && account.data.addresses?.shipping_name) || user?.fullName,
    submission,
    onRetry,
    // The form reads the saved address once, when it appears.
    item: ships && account.status === 'loading' ? account : item,
    shipping: account.status === 'ready' ? account.data.addresses : null,
    onRequote: () => send(requoteAsked()),
    onSubmit: ({ method, shipment }) => ask({ sale, method, details: { shipment } }),
  };
}

interface TopUp extends Drafting, FormBinding<TopUpValues> {
  methods: TopUpValues['method'][];
  balances: Balances | null;
  amount: string | undefined;
  boughtTokenUnits: string | null;
  returnTo: string | null;
}

export function useTopUp(counter: Counter): TopUp {
  const { order, query, submission, draft, ask } = usePayment(counter, null, 'topUp');
  const { user } = useSession();
  const returnTo = query.get('returnTo');
  return {
    submission,
    draft,
    methods: counter.payments.topUpMethods.flatMap((method) =>
      method === 'bnb' ? [method, 'wallet' as const] : [method],
    ),
    balances: user && { tokenUnits: user.balanceTokenUnits, wei: user.balanceWei },
    amount: query.get('amount') ?? undefined,
    boughtTokenUnits: order?.tokenUnits ?? null,
    returnTo: isLocalPath(returnTo) ? returnTo : null,
    onSubmit: ({ amount, method }) =>
      ask({
        ...(method === 'wallet' ? { method: 'bnb', fromWallet: true } : { method }),
        sale: { url: '/api/buytoken', names: { cents: priceCents(amount) } },
      }),
  };
}

interface Giving extends Drafting, Means, Retries, FormBinding<DonationValues> {
  recipients: Loadable<DonationRecipient[]>;
  recipientId: string | null;
}

/** `?to=` chooses the recipient. */
export function useDonation(counter: Counter): Giving {
  const { means, query, submission, draft, ask } = usePayment(counter, null, 'donation');
  const chosen =
    /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.exec(query.get('to') ?? '')?.[0] ?? null;
  const { value: recipients, onRetry } = useData<AnswerData<'donationRecipients'>>(
    `/api/donations/recipients${chosen ? `?with=${chosen}` : ''}`,
  );
  return {
    ...means,
    submission,
    draft,
    recipients,
    onRetry,
    recipientId: chosen,
    onSubmit({ recipientId, amount, wholeBalance, message, method }) {
      const size =
        wholeBalance && method === 'tokens' ? { wholeBalance } : { cents: priceCents(amount) };
      ask({
        method,
        details: { message },
        sale: { url: '/api/donations', names: { recipientId, ...size } },
      });
    },
  };
}

interface Sandbox extends Retries {
  payment: Loadable<SandboxPayment>;
  submission: Submission;
  onAnswer(answer: SandboxAnswer): void;
}

export function useSandboxCard(orderId: string): Sandbox {
  const send = useSend(checkoutFeature);
  const { value: payment, onRetry } = useData<AnswerData<'sandboxPayment'>>(
    `/api/dev/sandbox/${encodeURIComponent(orderId)}`,
  );
  return {
    payment,
    onRetry,
    submission: useSubmission('sandbox'),
    onAnswer: (answer) => send(sandboxAnswered({ orderId, answer })),
  };
}

/** The first shelf stands in for a name that is none. */
export function useMyPurchases(name: string | undefined): {
  shelf: PurchaseShelf;
  purchases: Feed<Purchase>;
  onLoadMore(): void;
} {
  const shelf = PURCHASE_SHELVES.find((known) => known === name) ?? PURCHASE_SHELVES[0];
  const { feed, onLoadMore } = useFeed<Answer<'purchasePage'>>(`/api/purchases?shelf=${shelf}`);
  return { shelf, purchases: feed, onLoadMore };
}
