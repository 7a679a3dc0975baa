import { t } from '@houselights/contracts/i18n';
import { standardNavigation, wordLinks } from '@houselights/contracts/navigation';
import type { PageLink } from '@houselights/contracts/site';
import { useSite } from '../../theme';

/** The main links. `crowded` says that they may need more room than the standard four. */
export function useSections(): { sections: PageLink[]; crowded: boolean } {
  const site = useSite();
  const standard = standardNavigation(site).header;
  const header = site.navigation?.header ?? standard;
  return {
    sections: wordLinks(site, header),
    crowded: header.some(({ href, title }) => title || !standard.some((one) => one.href === href)),
  };
}

/** The `aria-current` of a link to a section, for the page at `path`. */
export function currentIf(path: string, href: string): 'page' | undefined {
  return path === href || path.startsWith(`${href}/`) ? 'page' : undefined;
}

/** What a screen reader says of the link to `/live` while a show is on. */
export const onAirLabel = (title: string): string =>
  title === t('Live', { context: 'section' })
    ? t('Live, on air now')
    : t('{title}, on air now', { title });
