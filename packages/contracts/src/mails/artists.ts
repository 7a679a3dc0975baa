import type { DecisionValues } from '../console';
import { PLANS } from '../plans';
import type { Letter } from './layout';

export const applicationApproved = ({
  title,
  urlId,
  plan,
  note,
}: DecisionValues & { title: string; urlId: string }): Letter => ({
  subject: 'Your artist application is approved',
  paragraphs: [
    `${title} is on the bill, with a page at /${urlId}.`,
    plan &&
      `It comes with one term of the ${PLANS[plan].name} plan, so you can go live and host events.`,
    note,
  ].filter(Boolean),
  action: { label: 'Open your studio', path: '/studio' },
});

export const applicationDeclined = ({ title, note }: { title: string; note: string }): Letter => ({
  subject: 'About your artist application',
  paragraphs: [
    `We cannot take on ${title} at the moment.`,
    note,
    'You are welcome to apply again.',
  ].filter(Boolean),
  action: { label: 'Apply again', path: '/joinceekstars' },
});

export const itemTakenDown = ({ title }: { title: string }): Letter => ({
  subject: `${title} has been taken down`,
  paragraphs: [
    'An admin has taken this down, so it no longer opens. If you are refunded for it, we will write again.',
  ],
});

export const itemRestored = ({ title }: { title: string }): Letter => ({
  subject: `${title} is back`,
  paragraphs: ['This had been taken down, and opens for you again.'],
});

export interface OwnedItem {
  title: string;
  isCancelledShow: boolean;
}

const ifCancelled = ({ isCancelledShow }: OwnedItem): string[] =>
  isCancelledShow ? ['The show is cancelled, and any tickets are refunded in full.'] : [];

export const itemTakenDownForOwner = (item: OwnedItem): Letter => ({
  ...itemTakenDown(item),
  paragraphs: [
    'An admin has taken this down. Nobody else can open it, and only an admin can publish it again.',
    ...ifCancelled(item),
  ],
});

export const itemRestoredForOwner = (item: OwnedItem): Letter => ({
  ...itemRestored(item),
  paragraphs: ['An admin has published this again.', ...ifCancelled(item)],
});
