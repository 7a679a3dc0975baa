import { t } from '../i18n';
import type { Site } from '../site';
import type { Letter } from './layout';

export const confirmUpdates = ({ token }: { token: string }, { name }: Site): Letter => ({
  subject: t('Confirm your {name} updates', { name }),
  paragraphs: [t('Confirm this address to hear about new shows and releases on {name}.', { name })],
  action: { label: t('Confirm'), path: `/updates/confirm/${token}` },
  footnote: t('If you did not ask for this, ignore it: nothing more will be sent.'),
});

export const updatesConfirmed = (
  { unsubscribePath }: { unsubscribePath: string },
  { name }: Site,
): Letter => ({
  subject: t('You are on the {name} list', { name }),
  paragraphs: [t('You will hear about new shows and releases. You can leave at any time.')],
  action: { label: t('Unsubscribe'), path: unsubscribePath },
});
