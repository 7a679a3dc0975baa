import { Secret } from 'otpauth';
import { stepOfCode } from './totp';

const secret = Secret.fromLatin1('12345678901234567890').base32;
const at = (seconds) => new Date(seconds * 1000);

test.each([
  [59, '94287082'],
  [1111111109, '07081804'],
  [1111111111, '14050471'],
  [1234567890, '89005924'],
  [2000000000, '69279037'],
  [20000000000, '65353130'],
])('accepts the RFC 6238 vector at %i s', (seconds, code) => {
  expect(stepOfCode(secret, code.slice(-6), at(seconds))).toBe(Math.floor(seconds / 30));
});

test('allows one step’s delay and no more', () => {
  expect(stepOfCode(secret, '287082', at(89))).toBe(1);
  expect(stepOfCode(secret, '287082', at(90))).toBeNull();
});

test('refuses six characters that are not digits', () => {
  expect(stepOfCode(secret, 'ÄÖÜÄÖÜ', at(59))).toBeNull();
});
