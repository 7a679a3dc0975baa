import type {
  CharityValues,
  CodeValues,
  Collection,
  HeldDecision,
  PartRefund,
} from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { priceCents } from '@houselights/contracts/schemas/typed';
import { createAction } from '@reduxjs/toolkit';
import { moveMoney } from '../../money/attempts';
import { CallFailed } from '../../runtime/http';
import { randomId, request } from '../../runtime/store';
import { announce, defineChanges, saveEdit, takeForm, takePress, type Edit } from '../changes';

export const ORDERS = '/api/admin/orders';
export const HELD_SHOWS = '/api/admin/held-shows';
export const PAYOUTS = '/api/admin/payouts';
export const REVENUE = '/api/admin/revenue';
export const CHARITIES = '/api/admin/charities';
export const CODES = '/api/admin/codes';

export const moneyEvents = {
  refundAsked: createAction<string>('console/refundAsked'),
  partRefundSubmitted: createAction<PartRefund & { id: string }>('console/partRefundSubmitted'),
  orderShipped: createAction<string>('console/orderShipped'),
  heldShowDecided: createAction<{ id: string; decision: HeldDecision }>('console/heldShowDecided'),
  payoutSubmitted: createAction<{ id: string; amount: string }>('console/payoutSubmitted'),
  collectionAsked: createAction<Collection>('console/collectionAsked'),
  charitySubmitted: createAction<Edit<CharityValues & { id: string | null }>>(
    'console/charitySubmitted',
  ),
  codeSubmitted: createAction<CodeValues>('console/codeSubmitted'),
  codeEndAsked: createAction<string>('console/codeEndAsked'),
};

type Of<Name extends keyof typeof moneyEvents> = ReturnType<(typeof moneyEvents)[Name]>['payload'];

function* refundOrder(id: string): Generator {
  yield* moveMoney(t('The refund'), { method: 'POST', url: `${ORDERS}/${id}/refund` });
  yield* announce(t('Refunded.'));
}

function* refundPart({ id, ...data }: Of<'partRefundSubmitted'>): Generator {
  try {
    yield* moveMoney(t('The refund'), { method: 'POST', url: `${ORDERS}/${id}/refund-part`, data });
  } catch (error) {
    if (error instanceof CallFailed && error.reason === 'orderChanged') yield* announce();
    throw error;
  }
  yield* announce(t('Refunded.'));
}

function* markShipped(id: string): Generator {
  yield* request({ method: 'POST', url: `${ORDERS}/${id}/ship` });
  yield* announce(t('Marked shipped. The buyer is told by mail.'));
}

function* settleHeldShow({ id, decision }: Of<'heldShowDecided'>): Generator {
  const paysHost = decision === 'payOut';
  const call = { method: 'POST', url: `${HELD_SHOWS}/${id}`, data: { decision } } as const;
  yield* moveMoney(paysHost ? t('The host’s payment') : t('The refund'), call);
  yield* announce(paysHost ? t('The host is paid.') : t('The refunds are on their way.'));
}

function* recordPayout({ id, amount }: Of<'payoutSubmitted'>): Generator {
  const call = { method: 'POST', url: `${PAYOUTS}/${id}`, data: { amount } } as const;
  yield* moveMoney(
    t('The record of a payout of {amount}', { amount: formatCents(priceCents(amount)) }),
    call,
  );
  yield* announce(t('The payout is recorded.'));
}

function* collectRevenue(data: Collection): Generator {
  yield* moveMoney(t('The collection of revenue'), { method: 'POST', url: REVENUE, data });
  yield* announce(data.to === 'float' ? t('The float is refilled.') : t('It is in your wallet.'));
}

/** `newIds` keeps a new charity's id, by title, until it is known to be saved: sent again, it is not added twice. */
function* saveCharity(edit: Of<'charitySubmitted'>, newIds: Map<string, string>): Generator {
  const { id, ...values } = edit.values;
  if (id) yield* saveEdit(`${CHARITIES}/${id}`, { ...edit, values });
  else {
    const newId = newIds.get(values.title) ?? randomId();
    newIds.set(values.title, newId);
    yield* saveEdit(`${CHARITIES}/${newId}`, { values });
  }
  newIds.delete(values.title);
  yield* announce(t('Saved.'));
}

function* issueCode(data: CodeValues): Generator {
  yield* request({ method: 'POST', url: CODES, data });
  yield* announce(t('The code is ready to hand out.'));
}

function* endCode(code: string): Generator {
  yield* request({ method: 'DELETE', url: `${CODES}/${code}` });
  yield* announce(t('The code no longer works.'));
}

export const moneyFeature = defineChanges('consoleMoney', function* () {
  const newCharityIds = new Map<string, string>();
  yield* takePress(moneyEvents.refundAsked, refundOrder, (id) => id);
  yield* takeForm(moneyEvents.partRefundSubmitted, refundPart);
  yield* takePress(moneyEvents.orderShipped, markShipped, (id) => id);
  yield* takePress(moneyEvents.heldShowDecided, settleHeldShow, ({ id }) => id);
  yield* takeForm(moneyEvents.payoutSubmitted, recordPayout);
  yield* takePress(moneyEvents.collectionAsked, collectRevenue, ({ asset }) => asset);
  yield* takeForm(moneyEvents.charitySubmitted, (edit) => saveCharity(edit, newCharityIds));
  yield* takeForm(moneyEvents.codeSubmitted, issueCode);
  yield* takePress(moneyEvents.codeEndAsked, endCode, (code) => code);
});
