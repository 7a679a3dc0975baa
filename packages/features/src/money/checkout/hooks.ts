import type { Answer, AnswerData } from '@houselights/contracts/answers';
import type { Feed, KeptDraft, Loadable, Submission } from '@houselights/contracts/api';
import { PURCHASE_SHELVES } from '@houselights/contracts/checkout';
import type {
  DonationRecipient,
  Purchase,
  PurchaseShelf,
  SandboxAnswer,
  SandboxPayment,
} from '@houselights/contracts/checkout';
import { isLocalPath } from '@houselights/contracts/paths';
import type { DonationValues, TopUpValues } from '@houselights/contracts/schemas/payments';
import { priceCents } from '@houselights/contracts/schemas/typed';
import type { Balances } from '@houselights/contracts/wallet';
import { useFeed } from '../../runtime/feeds';
import { useSubmission, type FormBinding } from '../../runtime/forms';
import { useData } from '../../runtime/resources';
import { useUser } from '../../accounts/session';
import { useSend } from '../../runtime/store';
import { checkoutFeature } from './sagas';
import { sandboxAnswered } from './slice';
import { usePayment, type Counter, type Means } from './usePayment';

interface Drafting {
  draft?: KeptDraft;
}

interface Retries {
  onRetry(): void;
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
  const user = useUser();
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
