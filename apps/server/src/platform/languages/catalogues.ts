import { messageId, SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PO from 'pofile';
import { packageRoot, StartupError } from '../platform';

const FOLDER = join(packageRoot, '../../locales');

/** The language of a catalogue's file. `Intl` would fail every page over a name such as gettext's `pt_BR`. */
export function languageOfFile(file: string): string | undefined {
  const tag = /^([^.]+)\.po$/.exec(file)?.[1];
  try {
    Intl.getCanonicalLocales(tag);
  } catch {
    throw new StartupError(`locales/${file} must be named by a language tag, such as pt-BR.po.`);
  }
  return tag;
}

/** The languages that have a file in `locales/`, English first. */
export const SHIPPED_LANGUAGES: readonly string[] = [
  ...new Set([
    SOURCE_LANGUAGE,
    ...readdirSync(FOLDER).flatMap((file) => languageOfFile(file) ?? []),
  ]),
];

const read = new Map<string, Record<string, string>>();

/** A shipped language's messages as ICU text, by id. */
export function catalogueOf(language: string): Record<string, string> {
  const catalogue =
    read.get(language) ??
    Object.fromEntries(
      PO.parse(readFileSync(join(FOLDER, `${language}.po`), 'utf8')).items.flatMap(
        ({ msgid, msgctxt, msgstr: [text] }) => (text ? [[messageId(msgid, msgctxt), text]] : []),
      ),
    );
  read.set(language, catalogue);
  return catalogue;
}
