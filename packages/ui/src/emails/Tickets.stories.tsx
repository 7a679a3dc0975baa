import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Tickets' } satisfies Meta;

const titled = { title: 'Loud on Purpose' };
const claimable = { ...titled, token: '7c1e'.repeat(16) };

export const Gift = mailStory(mails.giftSent, {
  ...claimable,
  from: 'Noor',
  note: 'Happy birthday!',
});
export const GiftRefunded = mailStory(mails.giftWithdrawn, titled);
export const GiftRestored = mailStory(mails.giftRestored, titled);
export const Claimed = mailStory(mails.ticketClaimed, titled);
export const Invitation = mailStory(mails.guestInvited, { ...claimable, name: 'Ada Quill' });
export const InvitationRevoked = mailStory(mails.guestRevoked, titled);
export const AccessGiven = mailStory(mails.accessGiven, { ...titled, path: '/my-purchases' });
export const AccessRemoved = mailStory(mails.accessRemoved, titled);
