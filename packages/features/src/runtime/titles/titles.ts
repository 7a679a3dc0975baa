import type { Site } from '@houselights/contracts/site';

export interface Titled {
  site: Site;
  route?: { title?: string };
  subject?: { title: string };
  status?: number;
}

const ERROR_TITLES: Record<number, string> = { 404: 'Page Not Found', 500: 'Maintenance' };

export function pageTitle({ site, route, subject, status = 200 }: Titled): string | undefined {
  return (
    ERROR_TITLES[status] ?? subject?.title ?? route?.title?.replace('{product}', site.tokenSymbol)
  );
}

export function documentTitle(page: Titled): string {
  const title = pageTitle(page);
  return title ? `${title} · ${page.site.name}` : `${page.site.name} · Live shows and videos`;
}
