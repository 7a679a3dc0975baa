import { boolean, lazy, object, string, type ObjectSchema } from 'yup';
import type { GenderAnswer } from '../accounts';
import { t } from '../i18n';
import { LOGIN_CODE_DIGITS } from '../signIn';
import { DEFAULT_FIELD_MINIMUMS, type FieldMinimums, type UnaskedField } from '../site';
import * as field from './fields';

function repeats(other: string, mismatch: field.Words, required: field.Words): field.TextRule {
  return string()
    .required(required)
    .test('repeats', mismatch, (value, { parent }) => !value || value === parent[other]);
}

const confirmPassword = (): field.TextRule =>
  repeats(
    'password',
    () => t('Password must match'),
    () => t('Confirm password is a required field'),
  );

export interface LoginValues {
  emailOrName: string;
  password: string;
  remember: boolean;
}

export function loginSchema(minimums: FieldMinimums): ObjectSchema<LoginValues> {
  // Raising the minimum must not lock out those who chose a password under the old one.
  const lenient = {
    get password() {
      return Math.min(minimums.password, DEFAULT_FIELD_MINIMUMS.password);
    },
  };
  return object({
    emailOrName: field.emailOrName(),
    password: field.password(lenient),
    remember: boolean().default(false),
  });
}

export interface SocialInfoValues {
  email: string;
  /** `YYYY-MM-DD`, or empty where the site does not ask. */
  birthDate: string;
  gender: GenderAnswer;
  userName: string;
}

const personRules = (unasked: UnaskedField[]) => ({
  birthDate: unasked.includes('birthDate') ? string().default('') : field.birthDate(),
  gender: unasked.includes('gender')
    ? field
        .gender()
        .transform((given) => given || 'undisclosed')
        .default('undisclosed')
    : field.gender(),
});

export function socialInfoSchema(
  minimums: FieldMinimums,
  unasked: UnaskedField[] = [],
): ObjectSchema<SocialInfoValues> {
  return object({
    email: field.email(),
    ...personRules(unasked),
    userName: field.userName(minimums, () => t('The user name')),
  });
}

export interface ResetPasswordValues {
  password: string;
  confirmPassword: string;
}

export function resetPasswordSchema(minimums: FieldMinimums): ObjectSchema<ResetPasswordValues> {
  return object({ password: field.password(minimums), confirmPassword: confirmPassword() });
}

export interface SignUpValues extends SocialInfoValues, ResetPasswordValues {
  /** ISO 3166-1 alpha-2. */
  country: string;
  terms: boolean;
}

export function signUpSchema(
  minimums: FieldMinimums,
  unasked: UnaskedField[] = [],
): ObjectSchema<SignUpValues> {
  const terms = (): string => t('Terms of Services must be checked');
  return object({
    email: field.email(),
    ...personRules(unasked),
    userName: field.userName(minimums),
    password: field.password(minimums),
    confirmPassword: confirmPassword(),
    country: field.country(),
    terms: boolean().required(terms).oneOf([true], terms),
  });
}

export interface EmailValues {
  email: string;
}

/** For a forgotten password, a resent confirmation and the like. */
export function emailSchema(): ObjectSchema<EmailValues> {
  return object({ email: field.email() });
}

export interface ProfileValues extends SocialInfoValues {
  firstName: string;
  lastName: string;
}

/**
 * A field that still holds its `saved` value passes. An account may lack a name, or have one that a
 * later rule would refuse, and that must not stand in the way of changing something else.
 */
export function profileSchema(
  minimums: FieldMinimums,
  saved?: Partial<Record<keyof ProfileValues, string>>,
): ObjectSchema<ProfileValues> {
  // The closing space is the specification's, and no matter for translators.
  const badEmail = (): string => `${t('Email does not match requirements')} `;
  const rules = {
    email: field.email(badEmail, badEmail),
    gender: field.gender(),
    userName: field.userName(minimums),
    firstName: field.firstName(minimums),
    lastName: field.lastName(minimums),
    birthDate: field.birthDate(),
  };
  if (!saved) return object(rules);
  const whereChanged = Object.entries(rules).map(([name, rule]) => [
    name,
    lazy((value) => (value === saved[name as keyof ProfileValues] ? string() : rule)),
  ]);
  return object(Object.fromEntries(whereChanged) as typeof rules);
}

export interface PasswordChangeValues {
  oldPassword: string;
  newPassword: string;
  confirmPassword: string;
}

export function passwordChangeSchema(minimums: FieldMinimums): ObjectSchema<PasswordChangeValues> {
  const mismatch = (): string => t('Passwords do not match.');
  return object({
    oldPassword: field.password({ password: 1 }, () => t('Old password is required.')),
    newPassword: field.password(minimums, () => t('New password is required.')),
    confirmPassword: repeats('newPassword', mismatch, mismatch),
  });
}

export interface TwoFactorValues {
  twoFAcode: string;
}

export function twoFactorSchema(): ObjectSchema<TwoFactorValues> {
  return object({ twoFAcode: field.otp() });
}

export function backupCodeSchema(): ObjectSchema<TwoFactorValues> {
  return object({ twoFAcode: field.code(() => t('The backup code')) });
}

export interface LoginCodeValues {
  code: string;
}

export function loginCodeSchema(): ObjectSchema<LoginCodeValues> {
  const shape = new RegExp(`^\\d{${LOGIN_CODE_DIGITS}}$`);
  return object({
    code: field
      .code(() => t('The code'))
      .test(
        'digits',
        () =>
          t('The code has {count, plural, one {# digit} other {# digits}}.', {
            count: LOGIN_CODE_DIGITS,
          }),
        (value) => !value || shape.test(value),
      ),
  });
}

export interface PairingValues {
  code: string;
}

export function pairingSchema(): ObjectSchema<PairingValues> {
  return object({ code: field.code(() => t('The code')) });
}

export interface DeleteAccountValues {
  /** Empty for an account that signs in only through a social provider. */
  password: string;
  understood: boolean;
}

export function deleteAccountSchema(hasPassword: boolean): ObjectSchema<DeleteAccountValues> {
  const unticked = (): string => t('Tick the box to confirm.');
  return object({
    password: hasPassword
      ? field.password({ password: 1 }, () => t('Password is required.'))
      : string().default(''),
    understood: boolean().required(unticked).oneOf([true], unticked),
  });
}
