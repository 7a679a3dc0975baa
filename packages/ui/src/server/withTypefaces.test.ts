import { expect, test } from '@jest/globals';
import { BUNDLED_TYPEFACES } from '@houselights/contracts/site';
import { concertHallBrand } from '../fixtures/site';
import { withTypefaces } from './withTypefaces';

/** As Vite writes them. */
const faces = BUNDLED_TYPEFACES.flatMap((family) => {
  const name = family.toLowerCase().replaceAll(' ', '-');
  const written = /\d/.test(family) ? `"${family} Variable"` : `${family} Variable`;
  return ['latin-ext', 'latin'].map(
    (script) =>
      `@font-face{font-family:${written};font-style:normal;src:url(/assets/${name}-${script}-wght-normal-B_x1.woff2) format("woff2-variations")}`,
  );
});
const PAGE = `<head><style>${faces.join('')}</style></head>`;

const preloaded = (html) =>
  [...html.matchAll(/as="font"[^>]* href="([^"]+)"/g)].map(([, href]) => href);
const declared = (html) =>
  BUNDLED_TYPEFACES.filter((family) => html.includes(`${family} Variable`));

test.each([
  [null, ['Bricolage Grotesque', 'Inter'], ['bricolage-grotesque', 'inter']],
  [
    concertHallBrand,
    ['Playfair Display', 'Source Serif 4'],
    ['playfair-display', 'source-serif-4'],
  ],
])('a page declares and preloads only its brand’s families (%#)', (brand, families, files) => {
  const html = withTypefaces(PAGE, brand);
  expect(declared(html)).toEqual(families);
  expect(preloaded(html)).toEqual(
    files.map((name) => `/assets/${name}-latin-wght-normal-B_x1.woff2`),
  );
});

test('the operator’s own font is preloaded, once', () => {
  const own = { family: 'Canto', file: '/media/brand/a.woff2', boldFile: '/media/brand/b.woff2' };
  const html = withTypefaces(PAGE, { ...concertHallBrand, typefaces: { display: own, body: own } });
  expect(declared(html)).toEqual([]);
  expect(preloaded(html)).toEqual([own.file, own.boldFile]);
});

test('a screen preloads only the file that it will use', () => {
  const lighter = '/assets/bricolage-grotesque-latin-opsz-normal-phone.woff2';
  const rule = `@media(max-width:599px){@font-face{font-family:Bricolage Grotesque Variable;src:url(${lighter})}}`;
  const page = PAGE.replace('</style>', `${rule}</style>`);
  const links = withTypefaces(page, null).matchAll(/href="([^"]+)"(?: media="([^"]+)")?/g);
  expect([...links].map(([, href, media]) => [href, media])).toEqual([
    ['/assets/bricolage-grotesque-latin-wght-normal-B_x1.woff2', 'not all and (max-width:599px)'],
    [lighter, '(max-width:599px)'],
    ['/assets/inter-latin-wght-normal-B_x1.woff2', undefined],
  ]);
  expect(withTypefaces(page, concertHallBrand)).not.toContain(lighter);
});
