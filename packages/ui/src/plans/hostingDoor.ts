import { list, t } from '@houselights/contracts/i18n';
import { PLAN_PERIODS, planOf } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';

interface Door {
  title: string;
  message: string;
  /** Null where the reader can do nothing about it. */
  way: { href: string; label: string } | null;
}

/** What to tell someone who may not host. Null where any plan would do. */
export function hostingDoor(site: Site): Door | null {
  const who = site.hosting?.who ?? 'members';
  if (who === 'artists') {
    return {
      title: t('Hosting is for artists'),
      message: t('Only approved artists can host shows here.'),
      way: { href: '/join', label: t('Apply to be an artist') },
    };
  }
  const plans = PLAN_PERIODS.map((period) => planOf(site, period));
  const names = plans.filter((plan) => plan.mayHost && !plan.retired).map(({ name }) => name);
  if (who === 'admins' || names.length === 0) {
    return {
      title: t('Hosting is closed'),
      message: t('This site is not taking new hosts.'),
      way: null,
    };
  }
  if (plans.every((plan) => plan.mayHost)) return null;
  return {
    title: t('Hosting comes with a plan'),
    message: t(
      '{count, plural, one {{names} lets you go live and host events.} other {{names} let you go live and host events.}}',
      { count: names.length, names: list(names) },
    ),
    way: { href: '/upgrade', label: t('Upgrade') },
  };
}
