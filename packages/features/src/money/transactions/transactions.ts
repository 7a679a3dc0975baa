import type { Answer } from '@houselights/contracts/answers';
import type { Feed, Submission } from '@houselights/contracts/api';
import type { TransactionFilter } from '@houselights/contracts/checkout';
import type { Transaction } from '@houselights/contracts/wallet';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { select, takeLeading } from 'typed-redux-saga';
import { useFeed } from '../../runtime/feeds';
import { formsFeature, submitForm, useSubmission } from '../../runtime/forms';
import { addressOf } from '../../runtime/http';
import { pageLeft } from '../../runtime/navigation';
import { defineFeature, request, service, useFeature } from '../../runtime/store';

const UNFILTERED: TransactionFilter = { kind: null, status: null };

const slice = createSlice({
  name: 'transactions',
  initialState: UNFILTERED,
  reducers: { filterChosen: (_, { payload }: PayloadAction<TransactionFilter>) => payload },
  extraReducers: (builder) => builder.addCase(pageLeft, () => UNFILTERED),
});

export const { filterChosen } = slice.actions;
export const exportAsked = createAction('transactions/exportAsked');

function* saveCsv(): Generator {
  const params = { ...(yield* select(transactionsFeature.select)) };
  const file = yield* request<Blob>({
    url: '/api/transactions/export',
    params,
    responseType: 'blob',
  });
  (yield* service('saveFile'))('transactions.csv', file);
}

export const transactionsFeature = defineFeature({
  slice,
  needs: [formsFeature],
  *saga(): Generator {
    yield* takeLeading(exportAsked, () => submitForm('transactions', saveCsv));
  },
});

interface Statement {
  transactions: Feed<Transaction>;
  filter: TransactionFilter;
  exporting: Submission;
  onLoadMore(): void;
  onFilter(filter: TransactionFilter): void;
  onExport(): void;
}

export function useTransactions(): Statement {
  const [filter, send] = useFeature(transactionsFeature);
  const { feed, onLoadMore } = useFeed<Answer<'transactionPage'>>(
    addressOf({ url: '/api/transactions', params: { ...filter } }),
  );
  return {
    filter,
    onLoadMore,
    transactions: feed,
    exporting: useSubmission('transactions'),
    onFilter: (chosen) => send(filterChosen(chosen)),
    onExport: () => send(exportAsked()),
  };
}
