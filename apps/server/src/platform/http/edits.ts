/** Keeps a save from a stale page from undoing what was saved since. */
import { t } from '@houselights/contracts/i18n';
import { sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { mixed } from 'yup';
import type { Tx } from '../platform';
import { refuse, type Refused } from './refusals';

type Values = Record<string, unknown>;

const MOST_QUOTED = 120;

/** Add it to the body of every call that saves a form over something stored. */
export const editFields = {
  startedFrom: mixed((given): given is Values => typeof given === 'object' && !Array.isArray(given))
    .optional()
    .meta({
      jsonSchema: { type: 'object' },
      description:
        'The values that the edit began with. Only what differs from them is saved, and a field that someone else has changed too answers 409. Without it, every field is replaced.',
    }),
};

export interface Wording<T> {
  /** Fields that mean something only together, and that meaning in words. The first shows a refusal. */
  together?: { fields: (keyof T & string)[]; say(values: T): string }[];
  /** What a field holds now, where its stored value would tell a reader nothing. */
  words?: Partial<Record<keyof T, string>>;
}

const isNow = (now: string): string => t('This was changed meanwhile, and is now {now}.', { now });

function newsOf(value: unknown): string {
  if (value === true) return t('This was changed meanwhile, and is now on.');
  if (value === false) return t('This was changed meanwhile, and is now off.');
  if (!value) return t('This was changed meanwhile, and is now empty.');
  const letters = [...String(value)];
  const text = letters.slice(0, MOST_QUOTED).join('') + (letters.length > MOST_QUOTED ? '…' : '');
  return t('This was changed meanwhile, and is now “{text}”.', { text });
}

/** `news` has a sentence for each refused field. */
export function changedMeanwhile(news: Record<string, string>, current: Values): Refused {
  const fields = Object.fromEntries(
    Object.entries(news).map(([name, said]) => [
      name,
      `${said} ${t('Save again to replace that.')}`,
    ]),
  );
  return refuse.because('changedMeanwhile', Object.values(fields).join(' '), {
    details: { fields, current },
  });
}

/** Each field as whoever changed it left it, and the fields that both changed, to different ends. */
export function compareEdit<T extends object>(
  stored: T,
  sent: T,
  startedFrom: T,
  together: Wording<T>['together'] = [],
): { merged: T; clashes: (keyof T & string)[][] } {
  const alone = (Object.keys(sent) as (keyof T & string)[])
    .filter((name) => !together.some(({ fields }) => fields.includes(name)))
    .map((name) => ({ fields: [name], say: (values: T): unknown => values[name] }));
  const merged = { ...sent };
  const clashes = [];
  for (const { fields, say } of [...alone, ...together]) {
    const same = (one: T, other: T): boolean => isDeepStrictEqual(say(one), say(other));
    if (same(sent, startedFrom)) for (const name of fields) merged[name] = stored[name];
    else if (!same(stored, startedFrom) && !same(stored, sent)) clashes.push(fields);
  }
  return { merged, clashes };
}

/** What to store. Read `stored` under a lock, in the transaction that writes the result. */
export function mergeEdit<T extends object>(
  stored: NoInfer<T>,
  sent: T,
  startedFrom: Values | undefined,
  { together, words }: Wording<NoInfer<T>> = {},
): T {
  if (!startedFrom) return sent;
  const known = Object.entries(stored).map(([name, value]) => [
    name,
    typeof startedFrom[name] === typeof value ? startedFrom[name] : value,
  ]);
  const { merged, clashes } = compareEdit(stored, sent, Object.fromEntries(known) as T, together);
  if (clashes.length === 0) return merged;
  const news = clashes.flatMap((fields) =>
    fields.slice(0, 1).map((name) => {
      const group = together?.find((one) => one.fields === fields);
      const now = group?.say(stored) ?? words?.[name];
      return [name, now === undefined ? newsOf(stored[name]) : isNow(now)] as const;
    }),
  );
  throw changedMeanwhile(
    Object.fromEntries(news),
    Object.fromEntries(clashes.flat().map((name) => [name, stored[name]])),
  );
}

/** The lock for edits of something that may have no row yet. */
export async function takeTurns(tx: Tx, subject: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${subject}))`);
}
