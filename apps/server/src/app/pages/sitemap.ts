import { t } from '@houselights/contracts/i18n';
import { and } from 'drizzle-orm';
import { informationPath } from '@houselights/contracts/pages';
import { itemPath } from '@houselights/contracts/paths';
import type { Site } from '@houselights/contracts/site';
import { hasItsStar, isListed, items, selectItems } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import { listPages } from '../../catalogue/information';
import type { Db } from '../../platform/platform';

const ITEMS_A_FILE = 5000;

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function document(root: 'urlset' | 'sitemapindex', site: Site, paths: string[]): string {
  const tag = root === 'urlset' ? 'url' : 'sitemap';
  const entries = paths.map((path) => `<${tag}><loc>${escape(site.url + path)}</loc></${tag}>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</${root}>\n`;
}

/** Every listed page. A catalogue too large for one file gets an index of `?page=` files. */
export async function sitemap(
  db: Db,
  site: Site,
  fixedPaths: string[],
  asked?: number,
): Promise<string> {
  const files = Math.max(
    1,
    Math.ceil((await db.$count(items, and(isListed, hasItsStar))) / ITEMS_A_FILE),
  );
  if (asked === undefined && files > 1) {
    return document(
      'sitemapindex',
      site,
      Array.from({ length: files }, (_, index) => `/sitemap.xml?page=${index + 1}`),
    );
  }
  const page = asked ?? 1;
  if (page > files) throw refuse.notFound(t('That part of the sitemap was not found.'));
  const others =
    page === 1
      ? [...fixedPaths, ...(await listPages(db, site)).map(({ slug }) => informationPath(slug))]
      : [];
  const listed = await selectItems(
    db,
    { where: and(isListed, hasItsStar) },
    { page, limit: ITEMS_A_FILE },
  );
  return document('urlset', site, [...new Set(others), ...listed.map(itemPath)]);
}
