import { phrase, t } from '@houselights/contracts/i18n';

/** What can be tried too often by one person. */
export const TOO_MANY = {
  'card checkouts': phrase('Too many card checkouts.'),
  'code requests': phrase('Too many code requests.'),
  comments: phrase('Too many comments.'),
  corrections: phrase('Too many corrections.'),
  'codes tried': phrase('Too many codes were tried.'),
  'deletion checks': phrase('Too many deletion checks.'),
  'draws from the faucet': phrase('Too many draws from the faucet.'),
  'emails to this address': phrase('Too many emails to this address.'),
  exports: phrase('Too many exports.'),
  'links to Stripe': phrase('Too many links to Stripe were opened.'),
  'gift mails': phrase('Too many gifts sent by email.'),
  'invoice downloads': phrase('Too many invoice downloads.'),
  'login attempts': phrase('Too many login attempts.'),
  'mailed codes': phrase('Too many mailed codes.'),
  'new events': phrase('Too many new events.'),
  'pairing attempts': phrase('Too many pairing attempts.'),
  'picture uploads': phrase('Too many picture uploads.'),
  'redeem attempts': phrase('Too many redeem attempts.'),
  reports: phrase('Too many reports.'),
  'test mails': phrase('Too many test emails.'),
  tips: phrase('Too many tips.'),
  'wrong codes': phrase('Too many wrong codes.'),
  'wrong passwords': phrase('Too many wrong passwords.'),
};

/** What can be tried too often from one network address. */
export const TOO_MANY_FROM_NETWORK = {
  'account checks': phrase('Too many account checks from your network.'),
  'code requests': phrase('Too many code requests from your network.'),
  emails: phrase('Too many emails from your network.'),
  'guest checkouts': phrase('Too many guest checkouts from your network.'),
  'login attempts': phrase('Too many login attempts from your network.'),
  'pairing codes': phrase('Too many pairing codes from your network.'),
  'presale codes': TOO_MANY['codes tried'],
  'price checks': phrase('Too many price checks from your network.'),
  'redeem attempts': phrase('Too many redeem attempts from your network.'),
  'requests for updates': phrase('Too many requests for updates from your network.'),
  'sign-ups': phrase('Too many sign-ups from your network.'),
};

export const tryAgainIn = (seconds: number): string =>
  t('Try again in {minutes, plural, one {a minute} other {# minutes}}.', {
    minutes: Math.max(1, Math.ceil(seconds / 60)),
  });
