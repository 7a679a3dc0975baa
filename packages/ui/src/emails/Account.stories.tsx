import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { user } from '../fixtures';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Account' } satisfies Meta;

const token = 'an-example-token';
const link = { token, email: user.email, hours: 24 };
const code = { code: '287082', purpose: '' };

export const ConfirmEmail = mailStory(mails.confirmEmail, link);
export const AlreadyConfirmed = mailStory(mails.alreadyConfirmed, {});
export const ResetPassword = mailStory(mails.resetPassword, { ...link, hours: 1 });
export const LoginLink = mailStory(mails.loginLink, {
  code: '48203917',
  path: `/login/by-mail?token=${token}&email=robin%40example.com`,
});
export const PasswordChanged = mailStory(mails.passwordChanged, {});
export const ConfirmNewEmail = mailStory(mails.confirmNewEmail, { token, hours: 24 });
export const EmailChanged = mailStory(mails.emailChanged, { newEmail: 'robin@new.example' });
export const FacebookConnected = mailStory(mails.facebookChanged, { connected: true });
export const FacebookDisconnected = mailStory(mails.facebookChanged, { connected: false });
export const TwoFactorOn = mailStory(mails.twoFactorChanged, { on: true });
export const TwoFactorOff = mailStory(mails.twoFactorChanged, { on: false });
export const LoginCode = mailStory(mails.confirmationCode, { ...code, askedFor: 'SIGN_IN' });
export const PaymentCode = mailStory(mails.confirmationCode, {
  ...code,
  askedFor: 'CONFIRM_PAYMENT',
  purpose: 'Pay $4.99: Velvet Hours.',
});
export const AccountDeleted = mailStory(mails.accountDeleted, { userName: user.userName });
