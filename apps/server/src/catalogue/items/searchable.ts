/** Cuts a text into what search compares. A stored text and a typed one are cut alike. */
import { fold } from '@houselights/contracts/folding';
import { asciiDigits } from '@houselights/contracts/numerals';

/** Scripts that write no spaces between words, and Korean, which joins its particles to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー〆\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const EMOJI = String.raw`\p{Extended_Pictographic}`;
const CHUNK = new RegExp(`(?:[${UNSPACED}]\\p{M}*)+|${EMOJI}|[^\\s${UNSPACED}${EMOJI}]+`, 'gu');
const NOT_SPACED = new RegExp(`[${UNSPACED}${EMOJI}]`, 'u');
/** A space or a dot that may as well be left out, as in 서울 콘서트 and ジョン・レノン. */
const OPTIONAL_GAP = new RegExp(`(?<=[${UNSPACED}])[ ・·=]+(?=[${UNSPACED}])`, 'gu');

/** Persian's half space parts a word as an apostrophe does. */
const APOSTROPHES = /[’‘ʼʻ`´׳״\u200c]|(?<=\p{sc=Hebrew})"(?=\p{sc=Hebrew})/gu;
const SPACE_IN_INITIALS = /(?<=(?<![\p{L}\p{M}\p{N}])\p{L}\.) (?=\p{L}\.)/gu;
const INITIALS = /(?<![\p{L}\p{M}\p{N}])\p{L}(?:\.\p{L}(?![\p{L}\p{M}\p{N}]))+/gu;
const PUNCTUATION = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu;

const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
/** The Arabic and the Hebrew article, with what is joined before it. */
const ARTICLE = /(?<=^| )(?:[وف]?(?:[بك]?ال|لل)(?=\S{2})|ו?ה(?=\S{3}))/gu;
/** Korean particles, and the long vowel that Japanese may leave off a loanword. */
const ENDING = /(?<=\S{2})(?:에서|으로|[은는이가을를의에로와과도])$|(?<=\S{3})ー$/u;

/** Whether a word may begin anywhere in it. */
export const isUnspaced = (text: string): boolean => NOT_SPACED.test(text);

/** Each with its marks. */
export const lettersOf = (word: string): string[] => word.match(/.\p{M}*/gu) ?? [];

const tidy = (text: string): string =>
  asciiDigits(text)
    .replace(APOSTROPHES, "'")
    // Typed on their own, these would become a space and a mark.
    .replaceAll('゛', '\u3099')
    .replaceAll('゜', '\u309a')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .replace(SPACE_IN_INITIALS, '');

/** What stands between spaces, or between changes to and from an unspaced script. */
export const chunksOf = (text: string): string[] => tidy(text).match(CHUNK) ?? [];

const unpunctuated = (text: string): string => text.replace(PUNCTUATION, ' ').trim();

const plain = (chunk: string): string =>
  unpunctuated(
    fold(chunk)
      .replace(INITIALS, (initials) => initials.replaceAll('.', ''))
      .replaceAll("'", ''),
  );

/** Text as search compares it: folded, and without punctuation. */
export const searchable = (text: string): string =>
  chunksOf(text).map(plain).filter(Boolean).join(' ');

/** How else a chunk is written: "AC/DC" as `acdc`, "R.E.M." as `r e m`, "Müller" as `mueller`. */
export function otherSpellings(chunk: string): string[] {
  const usual = plain(chunk);
  const spellings = [
    unpunctuated(fold(chunk)),
    usual.replaceAll(' ', ''),
    plain(chunk.toLowerCase().replace(/[äöüøå]/g, (letter) => SPELLED_OUT[letter] ?? letter)),
    usual.replace(ARTICLE, ''),
    usual.replace(ENDING, ''),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling !== usual);
}

/** An unspaced word as the index holds it: each letter with the next, and the last alone. */
export function pairsOf(word: string): string[] {
  // Whether PostgreSQL takes an emoji for a word depends on its locale, so it is given letters.
  if (/\p{Extended_Pictographic}/u.test(word)) return [`ǝ${word.codePointAt(0)}`];
  return lettersOf(word).map((letter, place, letters) => letter + (letters[place + 1] ?? ''));
}

/** What the index holds: the searchable text, then its other spellings and its unspaced words in pairs. */
export function indexedText(text: string): string {
  const more = chunksOf(tidy(text).replace(OPTIONAL_GAP, '')).flatMap((chunk) =>
    isUnspaced(chunk) ? plain(chunk).split(' ').flatMap(pairsOf) : otherSpellings(chunk),
  );
  return [searchable(text), ...more].join(' ');
}
