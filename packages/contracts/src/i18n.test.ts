import { createVoice, list, messageId, speakWith, t } from './i18n';
import { wordingFault } from './wording';

const TICKETS = '{count, plural, one {# ticket} other {# tickets}} for {title}';
const speak = (language, messages) => {
  const chosen = createVoice(language, messages);
  speakWith(() => chosen);
};
afterEach(() => speakWith(() => undefined));

test('with no language named, messages are English', () => {
  expect(t(TICKETS, { count: 1200, title: 'Dawn' })).toBe('1,200 tickets for Dawn');
  expect(list(['a', 'b', 'c'])).toBe('a, b and c');
});

test('a language gives its own words, plurals, numbers and lists, and English where it has none', () => {
  speak('de', {
    [TICKETS]: '{count, plural, one {# Karte} other {# Karten}} für {title}',
    [messageId('Report', 'verb')]: 'Melden',
    Report: 'Meldung',
  });
  expect(t(TICKETS, { count: 1200, title: 'Dawn' })).toBe('1.200 Karten für Dawn');
  expect([t('Report', { context: 'verb' }), t('Report')]).toEqual(['Melden', 'Meldung']);
  expect(t('Open', { context: 'verb' })).toBe('Open');
  expect(list(['a', 'b', 'c'])).toBe('a, b und c');
});

test.each(['C:\\u0041\\x41', '{count} #', "it's $&"])('the value %s stays text', (title) => {
  expect(t(TICKETS, { count: 1, title })).toBe(`1 ticket for ${title}`);
});

test('in Arabic a value keeps its own direction, and a link stays bare', () => {
  speak('ar', { '{title}: {url}': '{title}: {url}' });
  expect(t('{title}: {url}', { title: 'Dawn!', url: 'https://example.com/' })).toBe(
    '\u2068Dawn!\u2069: https://example.com/',
  );
});

test('in Arabic a value still picks its case', () => {
  speak('ar', {});
  expect(t('{kind, select, video {A video} other {An item}}', { kind: 'video' })).toBe('A video');
});

test.each([
  [TICKETS, '{title}: {count, plural, other {#枚}}', null],
  [TICKETS, '{title}: {count}', null],
  [TICKETS, '{count} Karten', { kind: 'missing', name: '{title}' }],
  [TICKETS, "{count} billets pour l'{title} d'hier", { kind: 'missing', name: '{title}' }],
  [TICKETS, '{count} {titel}', { kind: 'unknown', name: '{titel}' }],
  [TICKETS, '{count} {title', { kind: 'syntax' }],
  [TICKETS, '{count} {title, number}', { kind: 'notNumber', name: '{title}' }],
  [TICKETS, '{count, plural, one {#}} {title}', { kind: 'noOther', name: '{count}' }],
  ['See <a>terms</a>', 'AGB', { kind: 'missing', name: '<a>' }],
  ['See <a>terms</a>', '<a>AGB', { kind: 'tags' }],
])('%s reworded as %s', (source, wording, fault) => {
  expect(wordingFault(source, wording)).toEqual(fault);
});
