import type { Site } from '../site';
import type { Letter } from './layout';

export const confirmUpdates = ({ token }: { token: string }, { name }: Site): Letter => ({
  subject: `Confirm your ${name} updates`,
  paragraphs: [`Confirm this address to hear about new shows and releases on ${name}.`],
  action: { label: 'Confirm', path: `/updates/confirm/${token}` },
  footnote: 'If you did not ask for this, ignore it: nothing more will be sent.',
});

export const updatesConfirmed = (
  { unsubscribePath }: { unsubscribePath: string },
  { name }: Site,
): Letter => ({
  subject: `You are on the ${name} list`,
  paragraphs: ['You will hear about new shows and releases. You can leave at any time.'],
  action: { label: 'Unsubscribe', path: unsubscribePath },
});
