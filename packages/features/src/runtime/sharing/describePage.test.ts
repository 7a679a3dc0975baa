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
