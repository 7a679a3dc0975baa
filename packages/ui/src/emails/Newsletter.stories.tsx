import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Newsletter' } satisfies Meta;

export const ConfirmUpdates = mailStory(mails.confirmUpdates, { token: 'an-example-token' });
export const OnTheList = mailStory(mails.updatesConfirmed, {
  unsubscribePath: '/updates/unsubscribe/an-example-token',
});
