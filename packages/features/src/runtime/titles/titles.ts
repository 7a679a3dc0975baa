import { say, t, type Phrase } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';

export interface Titled {
  site: Site;
  route?: { title?: string | Phrase };
  subject?: { title: string };
  status?: number;
}

function routeTitle({ site, route }: Titled): string | undefined {
  const product = site.tokenSymbol;
  return typeof route?.title === 'object'
    ? say({ ...route.title, values: { ...route.title.values, product } })
    : route?.title?.replace('{product}', product);
}

export function pageTitle(page: Titled): string | undefined {
  if (page.status === 404) return t('Page Not Found');
  if (page.status === 500) return t('Maintenance');
  return page.subject?.title ?? routeTitle(page);
}

export function documentTitle(page: Titled): string {
  const title = pageTitle(page);
  const { name } = page.site;
  return title ? `${title} · ${name}` : `${name} · ${t('Live shows and videos')}`;
}
