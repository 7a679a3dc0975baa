import { informationPath } from '@houselights/contracts/pages';
import type { PageLink, Site, SitePages } from '@houselights/contracts/site';
import { and, eq, or } from 'drizzle-orm';
import { oneAtATime, type Platform, type Tx } from '../../platform/platform';
import { informationPages } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    pagesChanged: null;
  }
}

/** A site that links nothing and asks for nothing has no `pages`. */
export function setPages(site: Site, changes: Partial<SitePages>): void {
  const pages = { footer: [], checkout: [], consent: null, ...site.pages, ...changes };
  if (pages.consent || pages.footer.length + pages.checkout.length > 0) site.pages = pages;
  else delete site.pages;
}

/** Runs a change to the pages, and tells every process. */
export type ChangePages = <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;

/** Keeps the links in `site.pages` as the pages have them. */
export async function followPages(
  { db, events, fanout, log }: Platform,
  site: Site,
): Promise<ChangePages> {
  const { slug, title, published, inFooter, atCheckout } = informationPages;
  const reload = oneAtATime(async () => {
    const linked = await db
      .select({ slug, title, inFooter, atCheckout })
      .from(informationPages)
      .where(and(eq(published, true), or(inFooter, atCheckout)))
      .orderBy(slug);
    const links = (place: 'inFooter' | 'atCheckout'): PageLink[] =>
      linked
        .filter((page) => page[place])
        .map((page) => ({ title: page.title, href: informationPath(page.slug) }));
    const before = JSON.stringify(site.pages);
    setPages(site, { footer: links('inFooter'), checkout: links('atCheckout') });
    if (JSON.stringify(site.pages) !== before)
      await db.transaction((tx) => events.emit(tx, 'publicContentChanged', undefined));
  });
  const follow = (): void =>
    void reload().catch((err: unknown) => log.warn({ err }, 'The pages could not be read'));
  fanout.subscribe('pagesChanged', follow, follow);
  await reload();

  return async (work) => {
    const result = await db.transaction(async (tx) => {
      const done = await work(tx);
      await fanout.publish(tx, 'pagesChanged', null);
      await events.emit(tx, 'publicContentChanged', undefined);
      return done;
    });
    await reload();
    return result;
  };
}
