import { AUTHENTICATOR_STEP_S, OTP_DIGITS } from '@houselights/contracts/constants';
import { Secret, TOTP } from 'otpauth';

const RULES = { algorithm: 'SHA1', digits: OTP_DIGITS, period: AUTHENTICATOR_STEP_S };

export function newAuthenticator(issuer: string, label: string): { secret: string; uri: string } {
  const secret = new Secret({ size: 20 });
  return { secret: secret.base32, uri: new TOTP({ ...RULES, issuer, label, secret }).toString() };
}

/** The time step that a code belongs to, if within one of now: phones' clocks drift both ways. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  if (!/^\d+$/.test(code)) return null;
  const totp = new TOTP({ ...RULES, secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}
