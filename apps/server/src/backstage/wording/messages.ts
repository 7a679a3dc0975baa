import { fold } from '@houselights/contracts/folding';
import { SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import type { SiteMessage } from '@houselights/contracts/languages';
import { createHash } from 'node:crypto';
import { catalogueOf } from '../../platform/languages';

/** A message of the English catalogue. */
export interface Source {
  /** Short enough for an address and an index. */
  key: string;
  /** What a voice knows it by. */
  id: string;
  english: string;
  context: string | null;
}

let sources: Map<string, Source> | undefined;

function sourceOf(id: string): Source {
  const [english = '', context = null] = id.split('\u0004').reverse();
  return { key: createHash('sha256').update(id).digest('hex').slice(0, 16), id, english, context };
}

/** Every message, by its key. */
export function allSources(): Map<string, Source> {
  return (sources ??= new Map(
    Object.keys(catalogueOf(SOURCE_LANGUAGE))
      .map(sourceOf)
      .map((source) => [source.key, source]),
  ));
}

export const shippedWording = ({ id, english }: Source, language: string): string =>
  catalogueOf(language)[id] ?? english;

const plain = (text: string): string => fold(text).replaceAll('’', "'");

/** The messages that have every word of `search` in one of their wordings, the shortest first. */
export function findMessages(
  language: string,
  reworded: Record<string, string>,
  search: string,
): SiteMessage[] {
  const messages = [...allSources().values()].map((source) => {
    const { key, id, english, context } = source;
    const shipped = shippedWording(source, language);
    return { _id: key, english, context, shipped, text: reworded[id] ?? shipped };
  });
  if (!search) return messages;
  const words = plain(search).split(/\s+/);
  return messages
    .filter(({ english, shipped, text }) =>
      [english, shipped, text]
        .map(plain)
        .some((said) => words.every((word) => said.includes(word))),
    )
    .sort((one, other) => one.english.length - other.english.length);
}
