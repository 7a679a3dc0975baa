/**
 * Words that are kept in a row. Its text column holds them in English, which is what searches read
 * and all that an older row has. A `jsonb` column beside it holds the phrase, if they are the site's.
 */
import { createVoice, say, SOURCE_LANGUAGE, type Phrase } from '@houselights/contracts/i18n';
import { inVoice } from './speaking';

/** A message of the site's, or text that is the same for every reader, such as an item's title. */
export type Words = Phrase | string;

export const spoken = (words: Words): string => (typeof words === 'string' ? words : say(words));

export const phraseIn = (words: Words | null): Phrase | null =>
  typeof words === 'string' ? null : words;

const AS_WRITTEN = createVoice(SOURCE_LANGUAGE);

/** As the code has it, whoever asks and whatever the operator has reworded. */
export const inEnglish = (word: () => string): string => inVoice(AS_WRITTEN, word);

interface Titled {
  title: string;
  titlePhrase?: Phrase | null | undefined;
}

export const titled = (title: Words): { title: string; titlePhrase: Phrase | null } => ({
  title: inEnglish(() => spoken(title)),
  titlePhrase: phraseIn(title),
});

export const titleOf = ({ title, titlePhrase }: Titled): Words => titlePhrase ?? title;

interface Problem {
  problem: string | null;
  problemPhrase: Phrase | null;
}

export const withProblem = (problem: Words | null): Problem => ({
  problem: problem && inEnglish(() => spoken(problem)),
  problemPhrase: phraseIn(problem),
});

/** In the language in use. */
export const problemOf = ({ problem, problemPhrase }: Problem): string | null =>
  problemPhrase ? say(problemPhrase) : problem;
