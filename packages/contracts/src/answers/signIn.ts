import type { LoginResponse } from '../accounts';
import type {
  Pairing,
  PairingDevice,
  SessionStarted,
  SocialInfoNeeded,
  TwoFactorSetup,
} from '../signIn';
import {
  data,
  either,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  shape,
  text,
  whole,
  type Fields,
} from './kit';
import { provider, userFields } from './parts';

const tokens = { accessToken: text, refreshToken: text };
const started: Fields<SessionStarted> = {
  data: model<LoginResponse>('LoginResponse', { _id: text, ...userFields, ...tokens }),
  remember: flag,
  returnTo: optional(nullable(text)),
};

export const sessionStarted = model<SessionStarted>('SessionStarted', started);
export const signedUp = data(shape({ _id: text, email: text, userName: text }));
export const signedOut = shape({ signedOut: flag });
export const sent = shape({ sent: flag });
export const refreshed = shape({ ...tokens, statusCode: whole, remember: flag });
export const resumed = shape({ data: nullable(shape({ accessToken: text, remember: flag })) });
export const tvRefreshed = shape({ token: text, refreshToken: text });

export const socialSession = shape({ ...started, accessToken: text, provider: flag });
export const socialLogin = either(
  socialSession,
  model<SocialInfoNeeded>('SocialInfoNeeded', { token: text, email: nullable(text) }),
);
export const socialSignUp = either(socialSession, sent);

export const twoFactorCheck = shape({
  has2FA: flag,
  _id: nullable(text),
  provider: nullable(provider),
  reqId: nullable(text),
});
export const twoFactorSetup = model<TwoFactorSetup>('TwoFactorSetup', {
  provider,
  reqId: text,
  authenticator: nullable(shape({ secret: text, uri: text })),
});
export const twoFactorEnabled = shape({ provider, backupCodes: list(text) });
export const twoFactorDisabled = shape({ has2FA: flag });
export const backupCodes = shape({ backupCodes: list(text) });
export const codeRequested = shape({ provider, reqId: text });
export const codeCandidate = shape({ reqId: text });
export const codeResent = shape({ newReqId: text });

export const pairing = data(
  model<Pairing>('Pairing', { code: text, url: text, secret: text, expiresAt: instant }),
);
export const pairingClaim = either(sessionStarted, shape({ waiting: flag }));
export const pairingDevice = data(model<PairingDevice>('PairingDevice', { name: text }));
