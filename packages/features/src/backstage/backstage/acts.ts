/** For an added page whose change is one call, and needs no saga of its own. */
import type { Answer } from '@houselights/contracts/answers';
import { createAction } from '@reduxjs/toolkit';
import { takeEvery } from 'typed-redux-saga';
import { useForm, type FormBinding } from '../../runtime/forms';
import type { Call } from '../../runtime/http';
import { request } from '../../runtime/store';
import {
  announce,
  defineChanges,
  goOnAfter,
  reloadAndAnnounce,
  runForm,
  runPress,
  useWorking,
} from '../changes';

/** One change made in the studio or the console. */
export interface Act {
  call: Call;
  /** The toast that follows a success. */
  done?: string;
  /** Where a success leads, if its page is still shown. `:id` stands for the id that was answered. */
  goTo?: string;
  /** Loads the page afresh, for a change to what the app was started with. */
  reloads?: boolean;
}

/** An act is named for its form or its row, and is ignored while one of that name is under way. */
export const actAsked = createAction<Act & { name: string; hasForm?: boolean }>('acts/asked');

function* perform({ call, done, goTo, reloads }: Act): Generator {
  if (goTo && !reloads)
    return yield* goOnAfter(function* () {
      const { data } = yield* request<Partial<Answer<'created'>>>(call);
      return goTo.replace(':id', data?._id ?? '');
    }, done);
  yield* request(call);
  return reloads ? yield* reloadAndAnnounce(done) : yield* announce(done);
}

export const actsFeature = defineChanges('acts', function* () {
  yield* takeEvery(actAsked, ({ payload: { name, hasForm, ...act } }) =>
    (hasForm ? runForm : runPress)(name, () => perform(act)),
  );
});

/** For a form, which shows a refusal itself. */
export function useActForm<Values>(
  name: string,
  toAct: (values: Values) => Act,
): FormBinding<Values> {
  return useForm(actsFeature, name, (values: Values) =>
    actAsked({ ...toAct(values), name, hasForm: true }),
  );
}

/** For buttons, whose refusal is a toast. `working` names the acts that are under way. */
export function useActs(): { working: string[]; run(name: string, act: Act): void } {
  const [working, send] = useWorking(actsFeature);
  return { working, run: (name, asked) => send(actAsked({ ...asked, name })) };
}
