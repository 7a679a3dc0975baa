import { list, t } from '@houselights/contracts/i18n';
import { readStock } from '@houselights/contracts/schemas/studio';
import { eq } from 'drizzle-orm';
import { clothesStock, updateItem } from '../../catalogue/items';
import { lockStock } from '../../money/checkout';
import { changedMeanwhile, compareEdit } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import { wrong } from './managed';

type Size = { size: string; stock: number };
/** A size that a list lacks is null in it. */
type Counts = Record<string, number | null>;

const keyOf = ({ size }: Size): string => size.toLowerCase();

function sizesIn(typed: string, field: string): Size[] {
  const read = readStock(typed);
  if ('problem' in read) throw wrong(field, read.problem);
  return read.sizes;
}

/** Each size is a field of its own, which a sale changes too. */
function mergeSizes(stored: Size[], sent: Size[], startedFrom: Size[]): Size[] {
  const all = [...sent, ...stored, ...startedFrom].filter(
    (one, index, sizes) => sizes.findIndex((other) => keyOf(other) === keyOf(one)) === index,
  );
  const countsOf = (sizes: Size[]): Counts =>
    Object.fromEntries(
      all.map((one) => [keyOf(one), sizes.find((has) => keyOf(has) === keyOf(one))?.stock ?? null]),
    );
  const sizesOf = (counts: Counts): Size[] =>
    all.flatMap((one) => {
      const stock = counts[keyOf(one)];
      return typeof stock === 'number' ? [{ size: one.size, stock }] : [];
    });

  const [now, before] = [countsOf(stored), countsOf(startedFrom)];
  const { merged, clashes } = compareEdit(now, countsOf(sent), before);
  if (clashes.length === 0) return sizesOf(merged);
  const clashing = all.filter((one) => clashes.flat().includes(keyOf(one)));
  const news = clashing.map((one) => {
    const count = now[keyOf(one)];
    return typeof count === 'number'
      ? t('{size} is now {count}', { size: one.size, count })
      : t('{size} is now removed', { size: one.size });
  });
  // Only these sizes: the next save must still leave the others as they are.
  const seen = Object.fromEntries(clashing.map((one) => [keyOf(one), now[keyOf(one)] ?? null]));
  const lines = sizesOf({ ...before, ...seen }).map(({ size, stock }) => `${size}: ${stock}`);
  throw changedMeanwhile(
    { stock: t('The stock has changed meanwhile: {changes}.', { changes: list(news, 'unit') }) },
    { stock: lines.join('\n') },
  );
}

export async function saveStock(
  tx: Tx,
  itemId: string,
  { stock, startedFrom }: { stock: string; startedFrom?: Record<string, unknown> },
): Promise<void> {
  await lockStock(tx, itemId);
  const stored = await tx
    .select()
    .from(clothesStock)
    .where(eq(clothesStock.itemId, itemId))
    .orderBy(clothesStock.position);
  const sent = sizesIn(stock, 'stock');
  const sizes =
    typeof startedFrom?.stock === 'string'
      ? mergeSizes(stored, sent, sizesIn(startedFrom.stock, 'startedFrom'))
      : sent;
  await updateItem(tx, itemId, { sizes });
}
