import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeEvery } from 'typed-redux-saga';
import { failureOf } from '../../runtime/http';
import { defineFeature, request, service, useFeature } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';

const slice = createSlice({
  name: 'invoiceFiles',
  /** The addresses that are being fetched. */
  initialState: [] as string[],
  reducers: {
    fetchBegan: (urls, { payload }: PayloadAction<string>) => [...urls, payload],
    fetchEnded: (urls, { payload }: PayloadAction<string>) => urls.filter((url) => url !== payload),
  },
});

const fileAsked = createAction<string>('invoiceFiles/fileAsked');

/** `INV-000012.pdf`, or for an order's file the start of its id: `invoice-1a2b3c4d.pdf`. */
function nameOf(url: string): string {
  const [last = '', id = ''] = url.split('/').reverse();
  return last.endsWith('.pdf') ? last.replace('.pdf', `-${id.slice(0, 8)}.pdf`) : `${last}.pdf`;
}

function* save({ payload: url }: PayloadAction<string>): Generator {
  if ((yield* select(invoiceFilesFeature.select)).includes(url)) return;
  yield* put(slice.actions.fetchBegan(url));
  try {
    const file = yield* request<Blob>({ url, responseType: 'blob' });
    (yield* service('saveFile'))(nameOf(url), file);
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  } finally {
    yield* put(slice.actions.fetchEnded(url));
  }
}

const invoiceFilesFeature = defineFeature({
  slice,
  needs: [toastsFeature],
  *saga(): Generator {
    yield* takeEvery(fileAsked, save);
  },
});

export function useInvoiceFiles(): { saving: string[]; onSave(url: string): void } {
  const [saving, send] = useFeature(invoiceFilesFeature);
  return { saving, onSave: (url) => send(fileAsked(url)) };
}
