import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { ItemKind } from '@houselights/contracts/catalogue';
import type {
  Charity,
  CharityValues,
  CodeValues,
  Collection,
  HeldDecision,
  HeldShow,
  IssuedCode,
  PartRefund,
  Payee,
  Revenue,
  Sale,
} from '@houselights/contracts/console';
import type { ItemSummary, Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import { useData, usePaged, type Data } from '../backstage';
import { useEditForm, useWorking } from '../changes';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useItemSearch } from '../studio';
import {
  CHARITIES,
  CODES,
  HELD_SHOWS,
  moneyEvents as events,
  moneyFeature,
  ORDERS,
  PAYOUTS,
  REVENUE,
} from './moneySagas';
import type { Queue } from './running';

/** `search` is what the list opens with, such as a buyer's name. */
export function useOrders(search?: string): Queue<Sale> & {
  onRefund(id: string): void;
  onShip(id: string): void;
  partRefund: FormBinding<PartRefund & { id: string }>;
} {
  const [working, send] = useWorking(moneyFeature);
  return {
    records: usePaged<AnswerRow<'salePage'>>(ORDERS, {}, search),
    working,
    onRefund: (id) => send(events.refundAsked(id)),
    partRefund: useForm(moneyFeature, events.partRefundSubmitted.type, events.partRefundSubmitted),
    onShip: (id) => send(events.orderShipped(id)),
  };
}

export function useHeldShows(): Data<HeldShow[]> & {
  working: string[];
  onDecide(id: string, decision: HeldDecision): void;
} {
  const [working, send] = useWorking(moneyFeature);
  return {
    ...useData<AnswerData<'heldShows'>>(HELD_SHOWS),
    working,
    onDecide: (id, decision) => send(events.heldShowDecided({ id, decision })),
  };
}

export function usePayouts(): {
  records: Paged<Payee>;
  payout: FormBinding<{ id: string; amount: string }>;
} {
  const payout = useForm(moneyFeature, events.payoutSubmitted.type, events.payoutSubmitted);
  return { records: usePaged<AnswerRow<'payeePage'>>(PAYOUTS), payout };
}

export function useRevenue(): Data<Revenue> & {
  working: string[];
  onCollect(collection: Collection): void;
} {
  const [working, send] = useWorking(moneyFeature);
  return {
    ...useData<AnswerData<'revenue'>>(REVENUE),
    working,
    onCollect: (collection) => send(events.collectionAsked(collection)),
  };
}

export function useCharities(): Data<Charity[]> & {
  save: FormBinding<CharityValues & { id: string | null }>;
} {
  return {
    ...useData<AnswerData<'charities'>>(CHARITIES),
    save: useEditForm(moneyFeature, events.charitySubmitted.type, events.charitySubmitted),
  };
}

interface Codes extends Queue<IssuedCode> {
  issue: FormBinding<CodeValues>;
  prizes: Paged<ItemSummary> & { kind: ItemKind; onKind(kind: ItemKind): void };
  onEnd(code: string): void;
}

export function useCodes(): Codes {
  const [working, send] = useWorking(moneyFeature);
  const [kind, onKind] = useState<ItemKind>('video');
  return {
    records: usePaged<AnswerRow<'codePage'>>(CODES),
    working,
    prizes: { ...useItemSearch(kind), kind, onKind },
    issue: useForm(moneyFeature, events.codeSubmitted.type, events.codeSubmitted),
    onEnd: (code) => send(events.codeEndAsked(code)),
  };
}
