import type { Item } from '@houselights/contracts/catalogue';
import { inArray, sql, type SQL } from 'drizzle-orm';
import {
  hasItsStar,
  isListed,
  isUnspaced,
  items,
  searchable,
  selectItems,
} from '../../catalogue/items';
import { rowsOf, type Db } from '../../platform/platform';
import { anyOf, textQuery, withoutAnd, wordQuery } from './textQuery';

/** Low enough for two swapped letters in a short word. */
const TYPO_SIMILARITY = 0.25;
/** A near miss is dropped when it scores less than this share of the best. */
const SHARE_OF_BEST = 0.7;
const TRIGRAM = 3;
const MAX_TYPO_WORDS = 8;
const SPELLINGS = 8;
/** An item's text goes on from its title with its star and category, which about so many letters hold. */
const BYLINE_LENGTH = 48;
/** A near miss there counts for this share of one in the title. */
const BYLINE_WEIGHT = 0.9;
/** Unicode gives most alphabets so many places in a row. */
const ALPHABET_SIZE = 128;
const PER_KIND = 6;
/** The most matches that are ranked, which bounds the cost of a very common word. */
const CANDIDATES = 1000;

interface Match {
  id: string;
  score: number;
}

/** Text for pg_trgm, which under some locales sees only ASCII. Unlike texts may share a sketch. */
const sketch = (text: SQL | string): SQL => sql`search_sketch(${text})`;
const TITLE = sketch(sql`search_title`);

const hasWords = (query: string): SQL =>
  sql`to_tsvector('simple', search_text) @@ to_tsquery('simple', ${query})`;

function bestMatches(db: Db, where: SQL, score: SQL): Promise<Match[]> {
  return rowsOf<Match>(
    db,
    sql`select id, score from (
          select *, row_number() over (partition by kind order by score desc, popularity desc, id) as place
          from (select id, kind, popularity, (${score})::float8 as score from ${items}
                where ${isListed} and ${hasItsStar} and (${where}) limit ${CANDIDATES}) as matches
        ) as ranked
        where place <= ${PER_KIND} order by score desc, popularity desc, id`,
  );
}

/** Inside a word only from three letters on, but at once in scripts that have no spaces. */
function titleHolds(phrase: string, words: SQL): SQL {
  const isShort = [...phrase].length < TRIGRAM;
  const pattern = isShort && !isUnspaced(phrase) ? `${phrase}%` : `%${phrase}%`;
  const holds = sql`search_title like ${pattern}`;
  if (/^\p{ASCII}+$/u.test(phrase)) return holds;
  // What follows only lets an index answer.
  if (isUnspaced(phrase) && phrase.split(' ').every((word) => [...word].length < TRIGRAM))
    return sql`${holds} and ${words}`;
  return sql`${holds} and octet_length(search_title) > length(search_title) and ${TITLE} like ${sketch(pattern)}`;
}

/** Every word starts a word of the item's text, or the title holds the phrase. */
async function exactMatches(db: Db, typed: string, phrase: string): Promise<Match[]> {
  const words = hasWords(textQuery(typed));
  const score = sql`similarity(${sketch(phrase)}, ${TITLE}) + word_similarity(${sketch(phrase)}, ${TITLE})`;
  // Titles are asked for apart, so that they are never crowded out of the candidates.
  const conditions = [titleHolds(phrase, words), words];
  return (await Promise.all(conditions.map((where) => bestMatches(db, where, score)))).flat();
}

/** For each word, a text query for it or for the words in titles and categories that are most like it. */
function spellingsOf(db: Db, words: string[]): Promise<string[]> {
  return db.transaction(async (tx) => {
    await tx.execute(
      sql`select set_config('pg_trgm.word_similarity_threshold', ${String(TYPO_SIMILARITY)}, true)`,
    );
    const rows = await rowsOf<{ typed: string; alike: string[] }>(
      tx,
      sql`select typed, array(
            select word from title_words
            where search_sketch(typed) <% search_sketch(word)
              and ascii(word) / ${ALPHABET_SIZE}::int = ascii(typed) / ${ALPHABET_SIZE}::int
              and not exists (select from title_words known where known.word = typed)
            order by word_similarity(search_sketch(typed), search_sketch(word)) desc,
              similarity(search_sketch(typed), search_sketch(word)) desc, word limit ${SPELLINGS}) as alike
          from unnest(${sql.param(words)}::text[]) typed`,
    );
    return rows.map(({ typed, alike }) =>
      anyOf([wordQuery(typed), ...alike.map((word) => `'${word}'`)]),
    );
  });
}

/** Items whose title, star or category is like the phrase: those with a spelling of every word, or failing that of any. */
async function nearMatches(db: Db, phrase: string): Promise<Match[]> {
  const spellings = await spellingsOf(db, withoutAnd(phrase.split(' ')).slice(0, MAX_TYPO_WORDS));
  const byline = sketch(sql`substr(search_text, length(search_title) + 1, ${BYLINE_LENGTH}::int)`);
  const score = sql`greatest(word_similarity(${sketch(phrase)}, ${TITLE}),
    ${BYLINE_WEIGHT}::float8 * word_similarity(${sketch(phrase)}, ${byline}))`;
  for (const query of new Set([spellings.join(' & '), spellings.join(' | ')])) {
    const matches = await bestMatches(db, hasWords(query), score);
    const least = Math.max(TYPO_SIMILARITY, (matches[0]?.score ?? 0) * SHARE_OF_BEST);
    const near = matches.filter((match) => match.score >= least);
    if (near.length > 0) return near;
  }
  return [];
}

/** The best few of every kind, best first. Typos are tried when nothing matches as typed. */
export async function search(db: Db, typed: string): Promise<Item[]> {
  const phrase = searchable(typed);
  if (phrase === '') return [];
  let matches = await exactMatches(db, typed, phrase);
  if (matches.length === 0 && phrase.length >= TRIGRAM) matches = await nearMatches(db, phrase);
  const ids = [...new Set(matches.map(({ id }) => id))];
  if (ids.length === 0) return [];
  const found = await selectItems(
    db,
    { where: inArray(items.id, ids) },
    { page: 1, limit: ids.length },
  );
  return found
    .sort((a, b) => ids.indexOf(a._id) - ids.indexOf(b._id))
    .filter(
      (item, place) =>
        found.slice(0, place).filter(({ kind }) => kind === item.kind).length < PER_KIND,
    );
}
