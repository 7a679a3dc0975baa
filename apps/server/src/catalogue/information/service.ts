import type { PageValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { InformationPage } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';
import { and, eq } from 'drizzle-orm';
import { changedMeanwhile, mergeEdit, takeTurns } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { standardPages } from './standardPages';
import { informationPages } from './tables';

const SHOWN = {
  slug: informationPages.slug,
  title: informationPages.title,
  body: informationPages.body,
};
const isPublished = eq(informationPages.published, true);

export async function findPage(
  db: Db,
  site: Site,
  slug: string,
): Promise<InformationPage | undefined> {
  const [written] = await db
    .select(SHOWN)
    .from(informationPages)
    .where(and(isPublished, eq(informationPages.slug, slug)));
  return written ?? standardPages(site).find((page) => page.slug === slug);
}

export async function listEditablePages(db: Db, site: Site): Promise<PageValues[]> {
  const written = await db.select().from(informationPages).orderBy(informationPages.slug);
  const unreplaced = standardPages(site).filter(
    ({ slug }) => !written.some((page) => page.slug === slug),
  );
  return [
    ...unreplaced.map((page) => ({ ...page, published: true, inFooter: false, atCheckout: false })),
    ...written,
  ];
}

export async function listPages(db: Db, site: Site): Promise<InformationPage[]> {
  return (await listEditablePages(db, site)).filter((page) => page.published);
}

export async function deletePage(tx: Tx, slug: string): Promise<void> {
  await tx.delete(informationPages).where(eq(informationPages.slug, slug));
}

/** Writes a page, replacing the one with its slug. The caller checks access. */
export async function putPage(tx: Tx, page: typeof informationPages.$inferInsert): Promise<void> {
  await tx
    .insert(informationPages)
    .values(page)
    .onConflictDoUpdate({ target: informationPages.slug, set: page });
}

/** Writes a page, keeping what others have changed in it since `startedFrom`. */
export async function editPage(
  tx: Tx,
  site: Site,
  sent: PageValues,
  startedFrom?: Record<string, unknown>,
): Promise<PageValues> {
  await takeTurns(tx, `page ${sent.slug}`);
  const stored = (await listEditablePages(tx, site)).find(({ slug }) => slug === sent.slug);
  if (!stored && startedFrom?.title)
    throw changedMeanwhile({ title: t('This page was deleted meanwhile.') }, { title: '' });
  const page = stored ? mergeEdit(stored, { ...stored, ...sent }, startedFrom) : sent;
  await putPage(tx, page);
  return page;
}
