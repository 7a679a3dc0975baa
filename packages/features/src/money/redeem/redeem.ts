import type { Answer } from '@houselights/contracts/answers';
import type { Submission } from '@houselights/contracts/api';
import type { Reward } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { RedeemValues } from '@houselights/contracts/schemas/payments';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, spawn, takeLeading } from 'typed-redux-saga';
import type { FormBinding } from '../../runtime/forms';
import { pageLeft } from '../../runtime/navigation';
import { refreshUser, sessionFeature } from '../../accounts/session';
import { defineFeature, submit, useFeature } from '../../runtime/store';
import { attemptsFeature, moveMoney } from '../attempts';
import { resourcesChanged } from '../../runtime/resources';
import { viewerFeature, viewerStateChanged } from '../../catalogue/viewer';

const initialState = {
  submission: { status: 'idle' } as Submission,
  reward: null as Reward | null,
};

const slice = createSlice({
  name: 'redeem',
  initialState,
  reducers: {
    redemptionMoved: (state, { payload }: PayloadAction<Submission>) => ({
      ...state,
      submission: payload,
    }),
    rewardGiven: (state, { payload }: PayloadAction<Reward>) => ({ ...state, reward: payload }),
    anotherAsked: () => initialState,
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => initialState),
});

const { redemptionMoved, rewardGiven, anotherAsked } = slice.actions;
export const codeEntered = createAction<RedeemValues>('redeem/codeEntered');

function* redeem(values: RedeemValues): Generator {
  const { data } = yield* moveMoney<Answer<'reward'>>(t('Your code'), {
    method: 'POST',
    url: '/api/redeem',
    data: values,
  });
  if (data.kind === 'item')
    yield* put(viewerStateChanged({ id: data.item._id, entitled: true, owned: true }));
  if (data.kind === 'plan') yield* put(resourcesChanged('/api/subscription'));
  yield* put(rewardGiven(data));
  yield* spawn(refreshUser);
}

export const redeemFeature = defineFeature({
  slice,
  needs: [attemptsFeature, sessionFeature, viewerFeature],
  *saga(): Generator {
    yield* takeLeading(codeEntered, ({ payload }) =>
      submit(redemptionMoved, () => redeem(payload)),
    );
  },
});

export function useRedeem(): FormBinding<RedeemValues> & {
  reward: Reward | null;
  onAgain(): void;
} {
  const [state, send] = useFeature(redeemFeature);
  return {
    ...state,
    onSubmit: (values) => send(codeEntered(values)),
    onAgain: () => send(anotherAsked()),
  };
}
