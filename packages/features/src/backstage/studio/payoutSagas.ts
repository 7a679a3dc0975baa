import type { Answer } from '@houselights/contracts/answers';
import { isLocalPath } from '@houselights/contracts/paths';
import { createAction } from '@reduxjs/toolkit';
import { request, service } from '../../runtime/store';
import { defineChanges, takeForm, takePress } from '../changes';

export const PAYOUTS = '/api/studio/payouts';
export const STATEMENT = '/api/studio/statement';

export type StripePage = 'onboarding' | 'dashboard';

export const payoutEvents = {
  countrySubmitted: createAction<{ country: string }>('payouts/countrySubmitted'),
  stripeAsked: createAction<StripePage>('payouts/stripeAsked'),
  statementAsked: createAction<string>('payouts/statementAsked'),
};

/** Each link works once, so it is fetched at the press. The demo's is a page of the site. */
function* goToStripe(page: StripePage, data: object = {}): Generator {
  const call = { method: 'POST', url: `${PAYOUTS}/${page}`, data } as const;
  const { url } = (yield* request<Answer<'connectLink'>>(call)).data;
  const navigation = yield* service('navigation');
  if (isLocalPath(url)) navigation.go(url);
  else navigation.load(url);
}

function* saveStatement(month: string): Generator {
  const file = yield* request<Blob>({
    url: `${STATEMENT}.csv`,
    params: { month },
    responseType: 'blob',
  });
  (yield* service('saveFile'))(`statement-${month}.csv`, file);
}

export const payoutsFeature = defineChanges('studioPayouts', function* () {
  yield* takeForm(payoutEvents.countrySubmitted, (data) => goToStripe('onboarding', data));
  yield* takePress(
    payoutEvents.stripeAsked,
    (page) => goToStripe(page),
    (page) => page,
  );
  yield* takePress(payoutEvents.statementAsked, saveStatement, (month) => month);
});
