import { EMAIL_OTP_TTL_S } from '../constants';
import { t } from '../i18n';
import { MAIL_LOGIN_MINUTES, type OtpSubject } from '../signIn';
import type { Letter } from './layout';

export interface LinkValues {
  token: string;
  email: string;
  /** How long the link works. */
  hours: number;
}

const linkFootnote = (hours: number): string =>
  t(
    '{hours, plural, one {The link works once, for an hour.} other {The link works once, for # hours.}} If you did not ask for it, ignore this message.',
    { hours },
  );

export const confirmEmail = ({ token, email, hours }: LinkValues): Letter => ({
  subject: t('Confirm your email'),
  paragraphs: [t('Your seat is waiting. Confirm this address, and you are in.')],
  action: { label: t('Confirm my email'), path: `/login/${token}/${encodeURIComponent(email)}` },
  footnote: linkFootnote(hours),
});

export const alreadyConfirmed = (): Letter => ({
  subject: t('Your email is already confirmed'),
  paragraphs: [t('You asked for a new link, but there is nothing left to confirm.')],
  action: { label: t('Log in'), path: '/login' },
  footnote: t('If you did not ask for it, ignore this message.'),
});

export const resetPassword = ({ token, email, hours }: LinkValues): Letter => ({
  subject: t('Reset your password'),
  paragraphs: [t('Choose a new password. It signs you out on every device.')],
  action: {
    label: t('Choose a new password'),
    path: `/ressetpassword/${encodeURIComponent(email)}/${token}`,
  },
  footnote: linkFootnote(hours),
});

export const loginLink = ({ path, code }: { path: string; code: string }): Letter => ({
  subject: t('Your link to log in'),
  paragraphs: [t('Open the link, or type this code on the page where you asked for it.')],
  code,
  action: { label: t('Log in'), path },
  footnote: t(
    'It works once, for {minutes, plural, one {# minute} other {# minutes}}. Give it to nobody. If you did not ask for it, ignore this message.',
    { minutes: MAIL_LOGIN_MINUTES },
  ),
});

export const passwordChanged = (): Letter => ({
  subject: t('Your password was changed'),
  paragraphs: [t('Your other devices have been signed out. If this was not you, act now.')],
  action: { label: t('Reset your password'), path: '/forgot-password' },
});

export const confirmNewEmail = ({ token, hours }: Omit<LinkValues, 'email'>): Letter => ({
  subject: t('Confirm your new email'),
  paragraphs: [t('Open this link while you are logged in, to move your account to this address.')],
  action: { label: t('Use this address'), path: `/user/user-info?email-token=${token}` },
  footnote: linkFootnote(hours),
});

export const emailChanged = ({ newEmail }: { newEmail: string }): Letter => ({
  subject: t('Your email was changed'),
  paragraphs: [
    t('Your account now uses {newEmail}. If this was not you, contact us at once.', { newEmail }),
  ],
});

export const facebookChanged = ({ connected }: { connected: boolean }): Letter => ({
  subject: connected
    ? t('Facebook was connected to your account')
    : t('Facebook was disconnected from your account'),
  paragraphs: [t('If this was not you, undo it and change your password.')],
  action: { label: t('Review your account'), path: '/user/user-info' },
});

export const twoFactorChanged = ({ on }: { on: boolean }): Letter => ({
  subject: on ? t('Two-factor authentication is on') : t('Two-factor authentication is off'),
  paragraphs: [t('If you did not make this change, reset your password now.')],
  action: { label: t('Review your security'), path: '/user/2fa' },
});

export interface CodeValues {
  code: string;
  askedFor: OtpSubject;
  /** What exactly the code allows, as the dialog that asks for it says too. May be empty. */
  purpose: string;
}

export function confirmationCode({ code, askedFor, purpose }: CodeValues): Letter {
  const ask: Record<OtpSubject, string> = {
    CONFIG_SETUP: t('Enter this code to turn on two-factor authentication.'),
    CONFIG_UPDATE: t('Enter this code to change how you sign in.'),
    CONFIG_STATUS: t('Enter this code to see new backup codes.'),
    // Deleting an account shares its subject with turning the factor off, and only it states a purpose.
    CONFIG_DELETE: purpose
      ? t('Enter this code to delete your account.')
      : t('Enter this code to turn off two-factor authentication.'),
    SIGN_IN: t('Enter this code to log in.'),
    RESET_PASSWORD: t('Enter this code to reset your password.'),
    CONFIRM_PAYMENT: t('Enter this code to confirm a payment.'),
  };
  return {
    subject: t('Your confirmation code'),
    paragraphs: [ask[askedFor], purpose].filter(Boolean),
    code,
    footnote: t(
      'It works once, for {minutes, plural, one {# minute} other {# minutes}}. If you did not ask for it, change your password.',
      { minutes: EMAIL_OTP_TTL_S / 60 },
    ),
  };
}

export const accountDeleted = ({ userName }: { userName: string }): Letter => ({
  subject: t('Your account was deleted'),
  paragraphs: [
    t(
      'The account {userName} is deleted, and nothing more will be charged for it. You are welcome to sign up again with this address.',
      { userName },
    ),
  ],
});
