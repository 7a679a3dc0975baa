import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Newsletter' } satisfies Meta;

export const ConfirmUpdates = mailStory(mails.confirmUpdates, { token: 'an-example-token' });
export const Issue = mailStory(mails.newsletter, {
  subject: 'The new season is on sale',
  message: 'Tickets for the coming shows are out.\nLast month’s replays are up too.',
});
export const FromHost = mailStory(mails.fromHost, {
  subject: 'We start ten minutes late',
  message: 'The sound check ran long.\nBring your requests to the chat.',
  showId: 'a-show',
  title: 'Signal & Noise',
  hostName: 'Velvet Hours',
});
export const OnTheList = mailStory(mails.updatesConfirmed, {
  unsubscribePath: '/updates/unsubscribe/an-example-token',
});
