/** Leaves out of a text what its script lets people leave out. */

/** Letters that Unicode does not decompose, as people type them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  þ: 'th',
  ı: 'i',
  // Final forms, which a word's start must match too.
  ς: 'σ',
  ך: 'כ',
  ם: 'מ',
  ן: 'נ',
  ף: 'פ',
  ץ: 'צ',
  // Arabic, and its Persian and Urdu forms.
  ٱ: 'ا',
  ة: 'ه',
  ە: 'ه',
  ہ: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  // The hamza that stands alone, and the tatweel.
  '\u0621': '',
  '\u0640': '',
  // Devanagari's nukta, and its candrabindu as an anusvara.
  '\u093c': '',
  '\u0901': '\u0902',
};

/** й, ў, ї, ѓ and ќ are letters of their own. */
const OWN_LETTER = /[иу]\u0306|і\u0308|[гк]\u0301/u;
/** Accents, and the points of Hebrew, Arabic and Syriac. Dakuten and the vowels of Thai and Indic scripts stay. */
const OPTIONAL_MARK = /(?=\p{M})[\u0300-\u036f\u0591-\u074a\u0898-\u08ff\u20d0-\u20ff]/u;
const MARKS = new RegExp(`(${OWN_LETTER.source})|${OPTIONAL_MARK.source}`, 'gu');

const KATAKANA = /[ァ-ヶヽヾ]/u;
const KATAKANA_TO_HIRAGANA = -0x60;

const plainLetter = (letter: string): string =>
  KATAKANA.test(letter)
    ? String.fromCharCode(letter.charCodeAt(0) + KATAKANA_TO_HIRAGANA)
    : (PLAIN_LETTERS[letter] ?? letter);

/** In lower case, with one form of each letter. Punctuation stays. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(MARKS, '$1')
    .replace(/\P{ASCII}/gu, plainLetter)
    .normalize('NFC');
