import type { Answer } from '@houselights/contracts/answers';
import type { EmailValues, LoginCodeValues } from '@houselights/contracts/schemas/accounts';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { put, select, takeLeading } from 'typed-redux-saga';
import { submitForm, useForm, type FormBinding } from '../../runtime/forms';
import { CallFailed } from '../../runtime/http';
import { navigate, pageLeft, rememberAddress, returnAddress } from '../../runtime/navigation';
import { defineFeature, useFeature } from '../../runtime/store';
import { currencyFeature } from '../currency';
import { currentUser, useUser } from '../session';
import { withCode } from '../twoFactor';
import { finishLogin } from './finishLogin';
import { postAsGuest, signInFeature } from './sagas';

/** What a mailed link's address holds. */
interface MailedLink {
  token: string;
  email: string;
  to: string | null;
}

const slice = createSlice({
  name: 'mailLogin',
  initialState: { sentTo: null as string | null },
  reducers: {
    sentToChanged: (_, { payload }: PayloadAction<string | null>) => ({ sentTo: payload }),
  },
  extraReducers: (builder) => builder.addCase(pageLeft, () => ({ sentTo: null })),
});

export const mailAsked = createAction<string>('mailLogin/mailAsked');
export const loginCodeEntered = createAction<string>('mailLogin/codeEntered');
export const loginLinkFollowed = createAction<MailedLink>('mailLogin/linkFollowed');

function* ask(email: string): Generator {
  yield* postAsGuest('/api/auth/mail-login', { email, returnTo: yield* returnAddress() });
  yield* put(slice.actions.sentToChanged(email));
}

function* enter(proof: { email: string | null; token?: string; code?: string }): Generator {
  const { country } = (yield* select(currencyFeature.select)).place;
  yield* finishLogin(
    yield* withCode((factor) =>
      postAsGuest<Answer<'sessionStarted'>>('/api/auth/mail-login/enter', {
        ...proof,
        ...factor,
        country,
      }),
    ),
  );
}

function* follow({ to, ...proof }: MailedLink): Generator {
  if (to) yield* rememberAddress(to);
  const isIn = (yield* currentUser())?.email.toLowerCase() === proof.email.toLowerCase();
  try {
    yield* enter(proof);
  } catch (error) {
    // A receipt is opened again on the night, in a browser that it has already logged in.
    if (!(isIn && error instanceof CallFailed && error.status === 400)) throw error;
    yield* navigate(yield* returnAddress(), { replace: true });
  }
}

export const mailLoginFeature = defineFeature({
  slice,
  needs: [signInFeature],
  *saga(): Generator {
    yield* takeLeading(mailAsked, ({ payload }) => submitForm('loginMail', () => ask(payload)));
    yield* takeLeading(loginLinkFollowed, ({ payload }) =>
      submitForm('loginLink', () => follow(payload)),
    );
    yield* takeLeading(loginCodeEntered, function* ({ payload: code }) {
      const { sentTo: email } = yield* select(mailLoginFeature.select);
      yield* submitForm('loginCode', () => enter({ email, code }));
    });
  },
});

interface MailLogin extends FormBinding<EmailValues> {
  email: string | undefined;
  sentTo: string | null;
  code: FormBinding<LoginCodeValues>;
  link: FormBinding<void> | undefined;
  onOtherAddress(): void;
}

/** `query` is the page's. Its link is spent only by a press, which a mail scanner does not make. */
export function useMailLogin(query: URLSearchParams): MailLogin {
  const [{ sentTo }, send] = useFeature(mailLoginFeature);
  const guest = useUser()?.guest;
  const [token, email] = [query.get('token') ?? '', query.get('email') ?? ''];
  const link: FormBinding<void> = useForm(mailLoginFeature, 'loginLink', () =>
    loginLinkFollowed({ token, email, to: query.get('to') }),
  );
  return {
    ...useForm(mailLoginFeature, 'loginMail', (values: EmailValues) => mailAsked(values.email)),
    code: useForm(mailLoginFeature, 'loginCode', ({ code }: LoginCodeValues) =>
      loginCodeEntered(code),
    ),
    link: token && email ? link : undefined,
    email: email || guest?.email,
    sentTo,
    onOtherAddress: () => send(slice.actions.sentToChanged(null)),
  };
}
