import type { InformationPage } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import type { Db, Tx } from '../platform';
import { standardPages } from './standardPages';
import { informationPages } from './tables';

export async function findPage(
  db: Db,
  site: Site,
  slug: string,
): Promise<InformationPage | undefined> {
  const [written] = await db.select().from(informationPages).where(eq(informationPages.slug, slug));
  return written ?? standardPages(site).find((page) => page.slug === slug);
}

export async function listPages(db: Db, site: Site): Promise<InformationPage[]> {
  const written = await db.select().from(informationPages).orderBy(informationPages.slug);
  const unreplaced = standardPages(site).filter(
    ({ slug }) => !written.some((page) => page.slug === slug),
  );
  return [...unreplaced, ...written];
}

/** Writes a page, replacing the one with its slug. The caller checks access. */
export async function putPage(tx: Tx, page: InformationPage): Promise<void> {
  await tx
    .insert(informationPages)
    .values(page)
    .onConflictDoUpdate({ target: informationPages.slug, set: page });
}
