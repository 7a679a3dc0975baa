import { createAction, createSlice } from '@reduxjs/toolkit';
import { takeLeading } from 'typed-redux-saga';
import { formsFeature, submitForm } from '../../runtime/forms';
import { defineFeature, request } from '../../runtime/store';
import { answer, behindCode, codeRefusal, refusal, startTab } from '../../testing';
import { withCode } from './sagas';
import { codeSubmitted, resendAsked, twoFactorFeature } from './slice';

const RESEND = 'POST /api/auth/2fa/resend';
const paid = createAction('till/paid');
const till = defineFeature({
  slice: createSlice({ name: 'till', initialState: null, reducers: {} }),
  needs: [formsFeature, twoFactorFeature],
  *saga() {
    const pay = (data) => request({ method: 'POST', url: '/pay', data });
    yield* takeLeading(paid, () => submitForm('pay', () => withCode(pay)));
  },
});

let tab;
const form = () => tab.state(formsFeature).pay;
const entry = () => tab.state(twoFactorFeature);
const lastProof = () => tab.server.calls('POST /pay').at(-1).body;

async function submitCode(respond) {
  tab.server.on('POST /pay', respond);
  await tab.send(codeSubmitted('123456'));
}

beforeEach(async () => {
  tab = await startTab([till], { user: {} });
  tab.server.on('POST /pay', behindCode('Paid'));
  tab.server.on(RESEND, { newReqId: 'req-2' });
  await tab.send(paid());
});

test('asks for a code, repeats the call with it and closes the modal', async () => {
  expect(tab.modal()).toMatchObject({ kind: 'twoFactor', props: { provider: 'EMAIL' } });
  await submitCode('Paid');
  expect(lastProof()).toEqual({ OTP: '123456', reqId: 'req-1' });
  expect([form(), tab.modal()]).toEqual([{ status: 'succeeded', message: 'Paid' }, undefined]);
});

test('error 3 says so, and the next code answers the new request', async () => {
  await submitCode(codeRefusal({ errorCode: 3, newReqId: 'req-9' }));
  expect(entry().submission.message).toBe('Confirmation code is invalid. Please try the new code');
  await submitCode('Paid');
  expect(lastProof().reqId).toBe('req-9');
});

test('error 1 says so, and fetches a new request', async () => {
  await submitCode(codeRefusal({ errorCode: 1 }));
  expect(entry().submission.message).toBe(
    'Confirmation session is expired. Please try the new code',
  );
  await submitCode('Paid');
  expect(lastProof().reqId).toBe('req-2');
});

test.each([
  [refusal(429, 429001, 'Too many wrong codes.'), 'Too many wrong codes.'],
  [answer(500), 'Server error'],
])('another failure shows on the code field', async (respond, message) => {
  await submitCode(respond);
  expect([entry().submission.message, tab.modal().kind]).toEqual([message, 'twoFactor']);
});

test('a refusal of the call itself goes back to its form', async () => {
  await submitCode(refusal(409, 409001, 'Sold out.'));
  expect([form().message, tab.modal()]).toEqual(['Sold out.', undefined]);
});

test('dismissing the modal ends the flow, and forgets its error', async () => {
  await submitCode(answer(500));
  await tab.endModal('skip');
  expect([form().status, entry().submission.status]).toEqual(['failed', 'idle']);
});

test('a call that is under way counts, though the modal was dismissed', async () => {
  await submitCode(() => new Promise((resolve) => setTimeout(resolve, 500, 'Paid')));
  await tab.endModal('skip');
  await tab.advance(500);
  expect(form().status).toBe('succeeded');
});

test('resends once, 1 s after the last press', async () => {
  await tab.send(resendAsked());
  await tab.advance(999);
  await tab.send(resendAsked());
  await tab.advance(999);
  expect(tab.server.calls(RESEND)).toEqual([]);
  await tab.advance(1);
  expect(tab.server.calls(RESEND).map(({ body }) => body)).toEqual([{ reqId: 'req-1' }]);
  await submitCode('Paid');
  expect(lastProof().reqId).toBe('req-2');
});

test('shows a failed resend’s errorMessage for 4 s', async () => {
  tab.server.on(RESEND, answer(429, { errorMessage: 'Too many mailed codes.' }));
  await tab.send(resendAsked());
  await tab.advance(1000 + 3999);
  expect(entry().resend).toEqual({ status: 'failed', message: 'Too many mailed codes.' });
  await tab.advance(1);
  expect(entry().resend).toEqual({ status: 'idle' });
});
