import { list, t } from '@houselights/contracts/i18n';
import { languageName } from '@houselights/contracts/languages';
import type { SiteLanguages } from '@houselights/contracts/site';
import { and, eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { mergeEdit, takeTurns } from '../../platform/http';
import { SHIPPED_LANGUAGES, type Rewordings } from '../../platform/languages';
import { oneAtATime, type Db, type Platform, type Tx } from '../../platform/platform';
import { allSources, shippedWording, type Source } from './messages';
import { languageChoice, rewordings } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    wordingChanged: null;
  }
}

type StartedFrom = Record<string, unknown> | undefined;

export interface LiveWording {
  offer(sent: SiteLanguages, startedFrom: StartedFrom): Promise<SiteLanguages>;
  /** The shipped wording removes the operator's. Gives the text in force before and after. */
  reword(
    language: string,
    source: Source,
    text: string,
    startedFrom: StartedFrom,
  ): Promise<{ before: string; after: string }>;
}

/** `on` may come from a caller's `startedFrom`, unchecked. */
const shippedOf = (on: unknown): string[] =>
  SHIPPED_LANGUAGES.filter((tag) => Array.isArray(on) && on.includes(tag));

const inWords = (offered: SiteLanguages): string =>
  list(
    shippedOf(offered.on).map((tag) => {
      const language = languageName(tag);
      return tag === offered.default ? t('{language} (default)', { language }) : language;
    }),
  );

/** A language whose file has gone is passed over. */
async function readChoice(db: Db): Promise<SiteLanguages | undefined> {
  const [row] = await db.select().from(languageChoice);
  const on = shippedOf(row?.languages);
  const chosen = on.find((tag) => tag === row?.defaultLanguage) ?? on[0];
  return chosen === undefined ? undefined : { on, default: chosen };
}

/** A rewording whose message has gone is passed over, and kept in case it comes back. */
async function readRewordings(db: Db): Promise<Rewordings> {
  const found: Rewordings = {};
  // In order, so that every process arrives at the same version.
  const rows = await db
    .select()
    .from(rewordings)
    .orderBy(rewordings.language, rewordings.messageKey);
  for (const { language, messageKey, wording } of rows) {
    const source = allSources().get(messageKey);
    if (source) (found[language] ??= {})[source.id] = wording;
  }
  return found;
}

/** Lays what the console has saved over the environment and the catalogues, now and whenever any process changes it. */
export async function openWording({
  db,
  events,
  fanout,
  languages,
  log,
}: Platform): Promise<LiveWording> {
  const configured = { ...languages.offered };
  let current: [SiteLanguages, Rewordings] = [configured, {}];

  const reload = oneAtATime(async () => {
    const next: typeof current = [(await readChoice(db)) ?? configured, await readRewordings(db)];
    if (isDeepStrictEqual(next, current)) return;
    current = next;
    languages.adopt(...next);
    // Only now, or a page drawn in between would be cached with the old words.
    await db.transaction((tx) => events.emit(tx, 'publicContentChanged', undefined));
  });
  const follow = (): void =>
    void reload().catch((err: unknown) => log.warn({ err }, 'The wording could not be read'));
  fanout.subscribe('wordingChanged', follow, follow);
  await reload();

  async function change<T>(write: (tx: Tx) => Promise<T>): Promise<T> {
    const result = await db.transaction(async (tx) => {
      await takeTurns(tx, 'wording');
      await fanout.publish(tx, 'wordingChanged', null);
      return write(tx);
    });
    await reload();
    return result;
  }

  return {
    offer: (sent, startedFrom) =>
      change(async (tx) => {
        const offered = mergeEdit((await readChoice(tx)) ?? configured, sent, startedFrom, {
          together: [{ fields: ['on', 'default'], say: inWords }],
        });
        const row = { languages: shippedOf(offered.on), defaultLanguage: offered.default };
        await tx
          .insert(languageChoice)
          .values(row)
          .onConflictDoUpdate({ target: languageChoice.onlyRow, set: row });
        return { on: row.languages, default: row.defaultLanguage };
      }),

    reword: (language, source, text, startedFrom) =>
      change(async (tx) => {
        const { key: messageKey, english } = source;
        const itsRow = and(
          eq(rewordings.language, language),
          eq(rewordings.messageKey, messageKey),
        );
        const [row] = await tx.select().from(rewordings).where(itsRow);
        const shipped = shippedWording(source, language);
        const before = row?.wording ?? shipped;
        const after = mergeEdit({ text: before }, { text }, startedFrom).text;
        await tx.delete(rewordings).where(itsRow);
        if (after !== shipped)
          await tx.insert(rewordings).values({ language, messageKey, english, wording: after });
        return { before, after };
      }),
  };
}
