import { t } from '@houselights/contracts/i18n';
import type { CaptionTrack } from '@houselights/contracts/media';
import { and, eq, type SQL } from 'drizzle-orm';
import { updateItem } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { captions } from './tables';

const MAX_LANGUAGES = 50;

const track = (itemId: string, language: string): SQL | undefined =>
  and(eq(captions.itemId, itemId), eq(captions.language, language));

/** `PT_br` is read as `pt-BR`. */
export function canonicalLanguage(tag: string): string {
  try {
    const { baseName } = new Intl.Locale(tag.replaceAll('_', '-'));
    if (/^[a-z]{2,3}(-|$)/.test(baseName)) return baseName;
  } catch {
    // Refused below.
  }
  throw refuse.invalid(t('The language must be a tag such as en or pt-BR.'));
}

/** Each labelled in its own language. */
export async function listCaptions(db: Db, itemId: string): Promise<Omit<CaptionTrack, 'url'>[]> {
  const rows = await db
    .select({ language: captions.language })
    .from(captions)
    .where(eq(captions.itemId, itemId))
    .orderBy(captions.language);
  return rows.map(({ language }) => {
    const name =
      new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? language;
    return { language, label: name.charAt(0).toLocaleUpperCase(language) + name.slice(1) };
  });
}

export async function readCaptions(db: Db, itemId: string, language: string): Promise<string> {
  const [row] = await db.select().from(captions).where(track(itemId, language));
  if (!row) throw refuse.notFound(t('That caption track was not found.'));
  return row.vtt;
}

/** Replaces a video's captions in one language; null removes them. The caller checks access. */
export async function setCaptions(
  tx: Tx,
  itemId: string,
  language: string,
  vtt: string | null,
): Promise<void> {
  // Locks the video, so that two changes take turns.
  await updateItem(tx, itemId, {});
  await tx.delete(captions).where(track(itemId, language));
  if (vtt !== null) await tx.insert(captions).values({ itemId, language, vtt });
  const count = await tx.$count(captions, eq(captions.itemId, itemId));
  if (count > MAX_LANGUAGES)
    throw refuse.conflict(
      t(
        'A video can have captions in {max, plural, one {# language} other {# languages}} at most.',
        { max: MAX_LANGUAGES },
      ),
    );
  await updateItem(tx, itemId, { video: { hasCaptions: count > 0 } });
}
