import { t } from '../i18n';
import { claimPath } from '../tickets';
import type { Letter } from './layout';

export interface Claimable {
  title: string;
  token: string;
}

const firstToClaim = (): string =>
  t('The link is for one person: whoever claims it first. You need no account.');

export const giftSent = (gift: Claimable & { from: string; note: string }): Letter => ({
  subject: t('{from} has sent you a gift: {title}', { from: gift.from, title: gift.title }),
  paragraphs: [t('It is paid for, and waits for you to claim it.')],
  facts: gift.note ? [[t('Message'), gift.note]] : undefined,
  action: { label: t('Claim your gift'), path: claimPath(gift.token) },
  footnote: firstToClaim(),
});

export const guestInvited = (invitation: Claimable & { name: string }): Letter => ({
  subject: t('You are on the guest list for {title}', { title: invitation.title }),
  paragraphs: [t('The host has put you on the guest list, so there is nothing to pay.')],
  facts: invitation.name ? [[t('Name'), invitation.name]] : undefined,
  action: { label: t('Claim your ticket'), path: claimPath(invitation.token) },
  footnote: firstToClaim(),
});

/** For someone with no account, who has nothing else by which to find it again. */
export const ticketClaimed = ({ title }: { title: string }): Letter => ({
  subject: t('{title} is yours', { title }),
  paragraphs: [
    t(
      'It works in the browser where you claimed it. To watch on another device, log in there with this address: we mail you a link, so you need no password.',
    ),
  ],
  action: { label: t('Log in'), path: '/login' },
});

export const guestRevoked = ({ title }: { title: string }): Letter => ({
  subject: t('You are no longer on the guest list for {title}', { title }),
  paragraphs: [t('The host has taken your invitation back, so its ticket no longer works.')],
});

export const giftWithdrawn = ({ title }: { title: string }): Letter => ({
  subject: t('Your gift has been refunded: {title}', { title }),
  paragraphs: [
    t('We are sorry: this has been refunded to the person who bought it, so the gift has ended.'),
  ],
});

export const giftRestored = ({ title }: { title: string }): Letter => ({
  subject: t('Your gift is yours again: {title}', { title }),
  paragraphs: [t('Its payment stands after all, so you have it back.')],
});
