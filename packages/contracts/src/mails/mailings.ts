import { isolate, t } from '../i18n';
import type { MailingShow, MailingValues } from '../mailings';
import type { Site } from '../site';
import type { Letter } from './layout';

type Written = MailingValues & { isTest?: boolean };

const written = ({ subject, message, isTest }: Written): Letter => ({
  subject: isTest ? t('[Test] {subject}', { subject }) : subject,
  paragraphs: message
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean),
});

export const fromHost = (
  { showId, title, hostName, ...values }: Written & MailingShow,
  { name }: Site,
): Letter => ({
  ...written(values),
  action: { label: t('See the show'), path: `/program/${showId}` },
  // Any host can write under the site's name, so the mail says whose words these are.
  footnote: t('{hostName} wrote this to everyone with a ticket to “{title}” on {name}.', {
    hostName: isolate(hostName),
    title: isolate(title),
    name,
  }),
});

export const newsletter = (values: Written, { name }: Site): Letter => ({
  ...written(values),
  action: { label: t('Visit {name}', { name }), path: '/' },
  footnote: t('You get this because you signed up for updates from {name}.', { name }),
});
