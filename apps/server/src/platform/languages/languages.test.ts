import { expect, test } from '@jest/globals';
import { createLanguages, readLanguages, SHIPPED_LANGUAGES } from '.';
import { languageOfFile } from './catalogues';

const languages = createLanguages({ on: ['en', 'de', 'fr'], default: 'fr' });

test.each([
  ['de-AT', 'de'],
  ['DE', 'de'],
  ['en;q=0.5, de;q=0.9', 'de'],
  ['ja, fr-CA;q=0.8, en;q=0.8', 'fr'],
  ['de;q=0, en;q=0.1', 'en'],
  ['de;q=high', null],
  ['ja', null],
  ['*', null],
  [';,;=', null],
  [undefined, null],
])('Accept-Language %j gives %j', (header, language) =>
  expect(languages.fromHeader(header)).toBe(language),
);

test('the first wanted language that is on is chosen, else the default', () => {
  expect([languages.choose(null, '', 'ja', 'de', 'en'), languages.choose('ja', '')]).toEqual([
    'de',
    'fr',
  ]);
});

test.each([
  [{}, { on: SHIPPED_LANGUAGES, default: 'en' }],
  [{ LANGUAGES: 'de, en' }, { on: ['de', 'en'], default: 'de' }],
  [{ DEFAULT_LANGUAGE: 'ar' }, { on: SHIPPED_LANGUAGES, default: 'ar' }],
])('%j is read', (env, offered) => expect(readLanguages({ env })).toEqual(offered));

test.each([
  [{ LANGUAGES: 'de,tlh' }, 'LANGUAGES must list one or more of: en, ar, de'],
  [{ LANGUAGES: ',' }, 'LANGUAGES must list one or more of'],
  [{ LANGUAGES: 'de', DEFAULT_LANGUAGE: 'en' }, 'must be a language that is on: de.'],
])('%j is refused', (env, cause) => expect(() => readLanguages({ env })).toThrow(cause));

test('a catalogue is named by its language’s tag', () => {
  const files = ['pt-BR.po', 'GLOSSARY.md', '._de.po'];
  expect(files.map(languageOfFile)).toEqual(['pt-BR', undefined, undefined]);
  expect(() => languageOfFile('pt_BR.po')).toThrow('locales/pt_BR.po must be named by');
});
