/** What was typed, as PostgreSQL's text queries. Searchable words hold nothing that needs escaping. */
import { CATEGORIES, categoryName } from '@houselights/contracts/catalogue';
import {
  chunksOf,
  isUnspaced,
  lettersOf,
  otherSpellings,
  pairsOf,
  searchable,
} from '../../catalogue/items';

const LONGEST_COMPOUND = 20;

export const anyOf = (queries: string[]): string => `(${queries.join(' | ')})`;
const inOrder = (words: string[]): string => words.map((word) => `'${word}'`).join(' <-> ');

/** "And" is not asked for, because a title may write it as a sign, which is not stored. */
export function withoutAnd(words: string[]): string[] {
  const others = words.filter((word) => searchable(word) !== 'and');
  return others.length > 0 ? others : ['and'];
}

/** A word's start, or the word written as two: "hiphop" finds "Hip-Hop". An unspaced word is found anywhere. */
export function wordQuery(word: string): string {
  if (isUnspaced(word)) {
    const pairs = pairsOf(word);
    return `(${inOrder(pairs.length > 1 ? pairs.slice(0, -1) : pairs)}:*)`;
  }
  const forms = [`'${word}':*`];
  const letters = lettersOf(word);
  if (letters.length <= LONGEST_COMPOUND)
    for (let cut = 2; cut <= letters.length - 2; cut++)
      forms.push(inOrder([letters.slice(0, cut).join(''), letters.slice(cut).join('')]));
  return anyOf(forms);
}

/** Categories are stored in English, and asked for in the language in use. */
const categoriesCalled = (words: string): string[] =>
  CATEGORIES.filter((category) => searchable(categoryName(category)) === words)
    .map(searchable)
    .filter((stored) => stored !== words);

function chunkQuery(chunk: string): string {
  const usual = searchable(chunk);
  const others = [...otherSpellings(chunk), ...categoriesCalled(usual)].map((spelling) =>
    spelling.includes(' ') ? inOrder(spelling.split(' ')) : wordQuery(spelling),
  );
  return anyOf([withoutAnd(usual.split(' ')).map(wordQuery).join(' & '), ...others]);
}

/** Every word, in any of its spellings. */
export const textQuery = (typed: string): string =>
  withoutAnd(chunksOf(typed).filter(searchable)).map(chunkQuery).join(' & ');
