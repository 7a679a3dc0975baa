import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { program } from '../fixtures';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Following' } satisfies Meta;

const news = { star: 'Nova Lane', title: program.title, more: 0, path: `/program/${program._id}` };

export const ShowAnnounced = mailStory(
  mails.starNews,
  {
    ...news,
    kind: 'announced',
    start: { startsAt: program.startsAt, timeZone: program.timezone },
  },
  'following',
);
export const WentLive = mailStory(mails.starNews, { ...news, kind: 'live' }, 'following');
export const ManyPublished = mailStory(
  mails.starNews,
  { ...news, kind: 'published', more: 49 },
  'following',
);
