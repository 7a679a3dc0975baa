import { isolate, t } from '../i18n';
import { INVITATION_DAYS } from '../lineUps';
import type { Site } from '../site';
import type { Letter } from './layout';

export const artistInvited = (
  { title, note, path }: { title: string; note: string; path: string },
  { name }: Pick<Site, 'name'>,
): Letter => ({
  subject: t('{site} invites you to join as {title}', { site: name, title }),
  paragraphs: [
    t('You get a star page and a studio, where you can publish your work and see what it earns.'),
    note && isolate(note),
    t(
      'The link logs you in, so keep it to yourself. It works for {days, plural, one {# day} other {# days}}.',
      { days: INVITATION_DAYS },
    ),
  ].filter(Boolean),
  action: { label: t('See the invitation'), path },
});
