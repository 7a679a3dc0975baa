import type { DecisionValues } from '../console';
import { isolate, t } from '../i18n';
import { letsHost, planOf } from '../plans';
import type { Site } from '../site';
import type { Letter } from './layout';

export const applicationApproved = (
  { title, urlId, plan, note }: DecisionValues & { title: string; urlId: string },
  site: Pick<Site, 'plans' | 'hosting'> = {},
): Letter => ({
  subject: t('Your artist application is approved'),
  paragraphs: [
    t('{title} is on the bill, with a page at {path}.', { title, path: `/${urlId}` }),
    plan &&
      (letsHost(site, plan)
        ? t('It comes with one term of the {name} plan, so you can go live and host events.', {
            name: planOf(site, plan).name,
          })
        : t('It comes with one term of the {name} plan.', { name: planOf(site, plan).name })),
    note && isolate(note),
  ].filter(Boolean),
  action: { label: t('Open your studio'), path: '/studio' },
});

export const applicationDeclined = ({ title, note }: { title: string; note: string }): Letter => ({
  subject: t('About your artist application'),
  paragraphs: [
    t('We cannot take on {title} at the moment.', { title }),
    note && isolate(note),
    t('You are welcome to apply again.'),
  ].filter(Boolean),
  action: { label: t('Apply again'), path: '/join' },
});

export const itemTakenDown = ({ title }: { title: string }): Letter => ({
  subject: t('{title} has been taken down', { title }),
  paragraphs: [
    t(
      'An admin has taken this down, so it no longer opens. If you are refunded for it, we will write again.',
    ),
  ],
});

export const itemRestored = ({ title }: { title: string }): Letter => ({
  subject: t('{title} is back', { title }),
  paragraphs: [t('This had been taken down, and opens for you again.')],
});

export interface OwnedItem {
  title: string;
  isCancelledShow: boolean;
}

const ifCancelled = ({ isCancelledShow }: OwnedItem): string[] =>
  isCancelledShow ? [t('The show is cancelled, and any tickets are refunded in full.')] : [];

export const itemTakenDownForOwner = (item: OwnedItem): Letter => ({
  ...itemTakenDown(item),
  paragraphs: [
    t(
      'An admin has taken this down. Nobody else can open it, and only an admin can publish it again.',
    ),
    ...ifCancelled(item),
  ],
});

export const itemRestoredForOwner = (item: OwnedItem): Letter => ({
  ...itemRestored(item),
  paragraphs: [t('An admin has published this again.'), ...ifCancelled(item)],
});
