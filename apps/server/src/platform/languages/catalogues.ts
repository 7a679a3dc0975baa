import { messageId, SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PO from 'pofile';
import { packageRoot } from '../platform';

const FOLDER = join(packageRoot, '../../locales');

/** The languages that have a file in `locales/`, English first. */
export const SHIPPED_LANGUAGES: readonly string[] = [
  ...new Set([
    SOURCE_LANGUAGE,
    ...readdirSync(FOLDER).flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []),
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
