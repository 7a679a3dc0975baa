import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Artists' } satisfies Meta;

const item = { title: 'Velvet Hours' };
const owned = { ...item, isCancelledShow: false };

export const ApplicationApproved = mailStory(mails.applicationApproved, {
  title: 'Mara Quill',
  urlId: 'mara-quill',
  plan: 'Month',
  note: 'Welcome aboard.',
});
export const ApplicationDeclined = mailStory(mails.applicationDeclined, {
  title: 'Mara Quill',
  note: 'The link to your recordings does not open.',
});
export const TakenDownForBuyer = mailStory(mails.itemTakenDown, item);
export const TakenDownForOwner = mailStory(mails.itemTakenDownForOwner, owned);
export const RestoredForBuyer = mailStory(mails.itemRestored, item);
export const RestoredForOwner = mailStory(mails.itemRestoredForOwner, owned);

export const ArtistInvited = mailStory(mails.artistInvited, {
  title: 'Juno Vale',
  note: 'We would love to have you in May.',
  path: '/login/mail?token=example',
});
