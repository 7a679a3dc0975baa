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
  Payee,
  Revenue,
  Sale,
} from '@houselights/contracts/console';
import { formatCents } from '@houselights/contracts/money';
import { priceCents } from '@houselights/contracts/schemas/typed';
import type { ItemSummary, Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import { useActForm, useEditForm, useActs, useData, usePaged, type Data } from '../backstage';
import type { FormBinding } from '../../runtime/forms';
import { randomId } from '../../runtime/store';
import { useItemSearch } from '../studio';
import type { Queue } from './running';

/** `search` is what the list opens with, such as a buyer's name. */
export function useOrders(
  search?: string,
): Queue<Sale> & { onRefund(id: string): void; onShip(id: string): void } {
  const url = '/api/admin/orders';
  const { working, run } = useActs();
  return {
    records: usePaged<AnswerRow<'salePage'>>(url, {}, search),
    working,
    onRefund: (id) =>
      run(id, {
        call: { method: 'POST', url: `${url}/${id}/refund` },
        money: 'The refund',
        done: 'Refunded.',
      }),
    onShip: (id) =>
      run(id, {
        call: { method: 'POST', url: `${url}/${id}/ship` },
        done: 'Marked shipped. The buyer is told by mail.',
      }),
  };
}

export function useHeldShows(): Data<HeldShow[]> & {
  working: string[];
  onDecide(id: string, decision: HeldDecision): void;
} {
  const url = '/api/admin/held-shows';
  const { working, run } = useActs();
  return {
    ...useData<AnswerData<'heldShows'>>(url),
    working,
    onDecide: (id, decision) =>
      run(id, {
        call: { method: 'POST', url: `${url}/${id}`, data: { decision } },
        money: decision === 'payOut' ? 'The host’s payment' : 'The refund',
        done: decision === 'payOut' ? 'The host is paid.' : 'Every ticket is refunded.',
      }),
  };
}

export function usePayouts(): {
  records: Paged<Payee>;
  payout: FormBinding<{ id: string; amount: string }>;
} {
  const url = '/api/admin/payouts';
  const payout = useActForm('payout', ({ id, amount }: { id: string; amount: string }) => ({
    call: { method: 'POST', url: `${url}/${id}`, data: { amount } },
    money: `The record of a payout of ${formatCents(priceCents(amount))}`,
    done: 'The payout is recorded.',
  }));
  return { records: usePaged<AnswerRow<'payeePage'>>(url), payout };
}

export function useRevenue(): Data<Revenue> & {
  working: string[];
  onCollect(collection: Collection): void;
} {
  const url = '/api/admin/revenue';
  const { working, run } = useActs();
  return {
    ...useData<AnswerData<'revenue'>>(url),
    working,
    onCollect: (collection) =>
      run(collection.asset, {
        call: { method: 'POST', url, data: collection },
        money: 'The collection of revenue',
        done: collection.to === 'float' ? 'The float is refilled.' : 'It is in your wallet.',
      }),
  };
}

export function useCharities(): Data<Charity[]> & {
  save: FormBinding<CharityValues & { id: string | null }>;
} {
  const url = '/api/admin/charities';
  return {
    ...useData<AnswerData<'charities'>>(url),
    save: useEditForm('charity', ({ id, ...data }) => ({
      call: { method: 'PUT', url: `${url}/${id ?? randomId()}`, data },
      done: 'Saved.',
    })),
  };
}

interface Codes extends Queue<IssuedCode> {
  issue: FormBinding<CodeValues>;
  prizes: Paged<ItemSummary> & { kind: ItemKind; onKind(kind: ItemKind): void };
  onEnd(code: string): void;
}

export function useCodes(): Codes {
  const url = '/api/admin/codes';
  const { working, run } = useActs();
  const [kind, onKind] = useState<ItemKind>('video');
  return {
    records: usePaged<AnswerRow<'codePage'>>(url),
    working,
    prizes: { ...useItemSearch(kind), kind, onKind },
    issue: useActForm('code', (data: CodeValues) => ({
      call: { method: 'POST', url, data },
      done: 'The code is ready to hand out.',
    })),
    onEnd: (code) =>
      run(code, {
        call: { method: 'DELETE', url: `${url}/${code}` },
        done: 'The code no longer works.',
      }),
  };
}
