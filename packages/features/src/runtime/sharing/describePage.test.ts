import { createVoice, phrase, speakWith } from '@houselights/contracts/i18n';
import { DEFAULT_SITE } from '@houselights/contracts/site';
import { expect, test } from '@jest/globals';
import { describePage } from '.';

const cardOf = (subject, more = {}) =>
  describePage({
    site: DEFAULT_SITE,
    url: new URL('http://any/blog/1/?utm=x'),
    subject,
    indexed: true,
    ...more,
  });
const headlineOf = (title) => cardOf({ kind: 'blog', title }).structuredData.headline;

test('a headline of 110 characters stays whole; a longer one is cut between characters', () => {
  expect(headlineOf('a'.repeat(110))).toBe('a'.repeat(110));
  expect(headlineOf('a'.repeat(111))).toBe(`${'a'.repeat(109)}…`);
  expect(headlineOf(`${'a'.repeat(105)}👩‍👩‍👧‍👦`)).toBe(`${'a'.repeat(105)}…`);
});

test('a video has what search engines require, at absolute addresses', () => {
  const card = cardOf({
    kind: 'video',
    title: 'Encore',
    durationS: 61.4,
    publishedAt: '2026-01-01',
    artwork: { url: '/media/a.webp' },
  });
  expect(card.url).toBe('http://localhost:3000/blog/1');
  expect(card.structuredData).toMatchObject({
    '@type': 'VideoObject',
    name: 'Encore',
    thumbnailUrl: 'http://localhost:3000/media/a.webp',
    uploadDate: '2026-01-01',
    duration: 'PT61S',
  });
});

test('an unlisted item is not indexed, and a route’s title names the token', () => {
  expect(cardOf({ kind: 'star', title: 'Hidden', unlisted: true }).indexed).toBe(false);
  expect(cardOf(undefined, { route: { title: 'Buy {product}' } }).documentTitle).toBe(
    'Buy GLOW · Houselights',
  );
});

test('a show’s performer is its star, or else its host', () => {
  const performerOf = (more) =>
    cardOf({ kind: 'program', title: 'Gig', ...more }).structuredData.performer;
  expect(performerOf({ hostName: 'juno' })).toEqual({ '@type': 'Person', name: 'juno' });
  expect(performerOf({ star: { title: 'Mara', urlId: 'mara' } }).name).toBe('Mara');
});

test('each language has an address that is its own canonical one, and the bare one serves all', () => {
  const site = { ...DEFAULT_SITE, languages: { on: ['en', 'de'], default: 'en' } };
  const at = (query) => cardOf(undefined, { site, url: new URL(`http://any/live${query}`) });
  const bare = 'http://localhost:3000/live';
  expect(at('?lang=de&sort=title').alternates).toEqual([
    { language: 'en', url: `${bare}?lang=en` },
    { language: 'de', url: `${bare}?lang=de` },
    { language: 'x-default', url: bare },
  ]);
  expect(['?lang=de', '?lang=fr', ''].map((query) => at(query).url)).toEqual([
    `${bare}?lang=de`,
    bare,
    bare,
  ]);
  expect(cardOf(undefined).alternates).toBeUndefined();
});

test('a route’s title and the stand-in description are in the language in use', () => {
  const german = createVoice('de', {
    'Buy {product}': '{product} kaufen',
    '{title} on {name}: live shows, videos and the stars who make them.': '{title} bei {name}',
  });
  speakWith(() => german);
  const site = { ...DEFAULT_SITE, name: 'Halle', tokenSymbol: 'TON' };
  const card = cardOf(undefined, { site, route: { title: phrase('Buy {product}') } });
  speakWith(() => undefined);
  expect([card.documentTitle, card.description]).toEqual([
    'TON kaufen · Halle',
    'TON kaufen bei Halle',
  ]);
});
