import type { Answer } from '@houselights/contracts/answers';
import type { Feed } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import type { GiftMailValues } from '@houselights/contracts/schemas/tickets';
import type { Gift } from '@houselights/contracts/tickets';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, spawn, takeEvery, takeLeading } from 'typed-redux-saga';
import { refreshUser, sessionFeature, useUser } from '../../accounts/session';
import { useFeed } from '../../runtime/feeds';
import { formsFeature, submitForm, useForm, type FormBinding } from '../../runtime/forms';
import { failureOf } from '../../runtime/http';
import { pagesAsked, resourcesFeature, useResource } from '../../runtime/resources';
import { defineFeature, request, useFeature } from '../../runtime/store';
import { toastShown, toastsFeature } from '../../runtime/toasts';

const GIFTS = '/api/gifts';

type Step = 'link' | 'take-back' | 'keep';
type Mailing = GiftMailValues & { id: string };

const slice = createSlice({
  name: 'gifts',
  /** By gift: what is being done with it. */
  initialState: {} as Record<string, Step>,
  reducers: {
    stepBegan(working, { payload }: PayloadAction<{ id: string; step: Step }>) {
      working[payload.id] = payload.step;
    },
    stepEnded: (working, { payload }: PayloadAction<string>) =>
      void Reflect.deleteProperty(working, payload),
  },
});

const stepAsked = createAction<{ id: string; step: Step }>('gifts/stepAsked');
const mailAsked = createAction<Mailing>('gifts/mailAsked');

/** After a failure too: the gift may have been claimed meanwhile, or the answer lost. */
const readAgain = () => put(pagesAsked({ address: `${GIFTS}?page=` }));

function* takeStep({ payload }: ReturnType<typeof stepAsked>): Generator {
  const { id, step } = payload;
  if ((yield* select(giftsFeature.select))[id]) return;
  yield* put(slice.actions.stepBegan(payload));
  try {
    const { data } = yield* request<Answer<'gift'>>({
      method: 'POST',
      url: `${GIFTS}/${id}/${step}`,
    });
    if (step === 'keep') {
      yield* put(toastShown('success', t('{title} is yours', { title: data.title })));
      yield* spawn(refreshUser);
    }
  } catch (error) {
    yield* put(toastShown('error', failureOf(error).message));
  }
  yield* readAgain();
  yield* put(slice.actions.stepEnded(id));
}

function* mail({ payload: { id, ...data } }: ReturnType<typeof mailAsked>): Generator {
  yield* submitForm('giftMail', function* () {
    yield* request({ method: 'POST', url: `${GIFTS}/${id}/send`, data });
    yield* put(
      toastShown(
        'success',
        t('Your gift is on its way to {email}.', { email: isolate(data.email) }),
      ),
    );
  });
  yield* readAgain();
}

const giftsFeature = defineFeature({
  slice,
  needs: [formsFeature, resourcesFeature, sessionFeature, toastsFeature],
  *saga(): Generator {
    yield* takeEvery(stepAsked, takeStep);
    yield* takeLeading(mailAsked, mail);
  },
});

interface Giving {
  gifts: Feed<Gift>;
  onLoadMore(): void;
  working: Record<string, Step>;
  onStep(id: string, step: Step): void;
  mailing: FormBinding<Mailing>;
  from: string;
}

export function useGifts(): Giving {
  const [working, send] = useFeature(giftsFeature);
  const { feed, onLoadMore } = useFeed<Answer<'giftPage'>>(GIFTS);
  const user = useUser();
  return {
    gifts: feed,
    onLoadMore,
    working,
    onStep: (id, step) => send(stepAsked({ id, step })),
    mailing: useForm(giftsFeature, 'giftMail', (values: Mailing) => mailAsked(values)),
    // A guest's name is made up.
    from: user && !user.guest ? user.fullName : '',
  };
}

/** How many gifts the user has still to send. */
export function useUnsentGifts(): number {
  const { loadable } = useResource<Answer<'giftPage'>>(`${GIFTS}?limit=1`);
  return loadable.status === 'ready' ? loadable.data.unsent : 0;
}
