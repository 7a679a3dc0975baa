import { isolate, t } from '../i18n';
import { editEventPath } from '../live';
import type { Letter } from './layout';
import type { Linked, Titled } from './shows';

export const showAwaitsApproval = ({ title, host }: Titled & { host: string }): Letter => ({
  subject: t('{title} is waiting for approval', { title }),
  paragraphs: [
    t('{host} would like to host this show. It is not listed or sold until you approve it.', {
      host,
    }),
  ],
  action: { label: t('Decide'), path: '/admin/applications' },
});

export const showApproved = ({ title, showId, note }: Linked & { note: string }): Letter => ({
  subject: t('{title} is approved', { title }),
  paragraphs: [t('Its page is open, and you can share the link.'), note && isolate(note)].filter(
    Boolean,
  ),
  action: { label: t('See the show'), path: `/program/${showId}` },
});

export const showDeclined = ({ title, showId, note }: Linked & { note: string }): Letter => ({
  subject: t('{title} was not approved', { title }),
  paragraphs: [
    t('It is not listed or sold. Save a change to it to ask again, or cancel it.'),
    note && isolate(note),
  ].filter(Boolean),
  action: { label: t('Edit event'), path: editEventPath(showId) },
});
