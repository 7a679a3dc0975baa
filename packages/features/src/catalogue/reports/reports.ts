import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { ReportTarget, ReportValues } from '@houselights/contracts/reports';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { call, put, race, take, takeLeading } from 'typed-redux-saga';
import type { FormBinding } from '../../runtime/forms';
import { modalsFeature, openModal } from '../../runtime/modals';
import { requireAccount } from '../../accounts/session';
import { defineFeature, request, submit, useFeature, useSend } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';

export const reportAsked = createAction<ReportTarget>('reports/asked');
export const reportSubmitted = createAction<ReportValues>('reports/submitted');

const slice = createSlice({
  name: 'reports',
  initialState: { status: 'idle' } as Submission,
  reducers: { reportMoved: (_, { payload }: PayloadAction<Submission>) => payload },
});

function* untilSent(target: ReportTarget): Generator {
  for (let sent = false; !sent;) {
    const { payload } = yield* take(reportSubmitted);
    sent = yield* submit(slice.actions.reportMoved, () =>
      request({ method: 'POST', url: '/api/reports', data: { ...target, ...payload } }),
    );
  }
  yield* put(toastShown('success', t('Thank you. An admin will look at it.')));
}

export const reportsFeature = defineFeature({
  slice,
  needs: [modalsFeature, toastsFeature],
  *saga(): Generator {
    yield* takeLeading(reportAsked, function* ({ payload }) {
      if (!(yield* requireAccount())) return;
      yield* put(slice.actions.reportMoved({ status: 'idle' }));
      yield* race([
        call(() => openModal({ kind: 'report', props: { subject: payload.subject } })),
        call(untilSent, payload),
      ]);
    });
  },
});

/** Opens the report dialog, or asks a guest to log in. */
export function useReport(subject: ReportTarget['subject']): (reported: { _id: string }) => void {
  const send = useSend(reportsFeature);
  return ({ _id }) => send(reportAsked({ subject, id: _id }));
}

export function useReportForm(): FormBinding<ReportValues> {
  const [submission, send] = useFeature(reportsFeature);
  return { submission, onSubmit: (values) => send(reportSubmitted(values)) };
}
