import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { createTestItem, createTestUser, startTestSite } from '../../testing';

let site;
beforeAll(async () => void (site = await startTestSite()));
afterAll(() => site.close());

const blank = () => sharp({ create: { width: 64, height: 64, channels: 3, background: 'red' } });

/** A PNG whose header claims a size, which is all that is read of one that is too large. */
async function pngOfSize(width, height, progressive = false) {
  const png = await blank().png({ progressive }).toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

async function refusal(method, url, options) {
  const answer = await site.call(method, url, options);
  return `${answer.statusCode} ${answer.json().error}`;
}

describe('past a limit, the refusal names it', () => {
  test('body size, nesting and page size', async () => {
    const logIn = (password) =>
      refusal('POST', '/auth/log-in', { body: { emailOrName: 'someone', password } });
    expect(await logIn('x'.repeat(300_000))).toBe(
      '413 The request is over this call’s limit of 256 kB.',
    );
    expect(await logIn([[[[[[[[[]]]]]]]]])).toBe('400 password is nested too deeply.');
    expect(await refusal('GET', '/api/videos?limit=101')).toBe(
      '400 limit must be a whole number from 1 to 100.',
    );
  });

  test.each([
    ['413 The request is over this call’s limit of 40 MB.', () => Buffer.alloc(41 * 1024 * 1024)],
    [
      '413 The picture is 12000×11000; the limit is 120 megapixels.',
      () => pngOfSize(12_000, 11_000),
    ],
    [
      '413 The picture is 10900×10900; the limit for a file saved this way is 106 megapixels.',
      () => pngOfSize(10_900, 10_900, true),
    ],
    [
      '400 The picture is damaged or cut off.',
      async () => (await blank().jpeg().toBuffer()).subarray(0, 100),
    ],
    ['400 BMP files are not taken.', () => Buffer.from('BM\x36\x18\0\0\0\0\0\0\x36\0\0\0')],
    ['400 HEIC files are not taken.', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
    ['400 PDF files are not taken.', () => Buffer.from('%PDF-1.7')],
  ])('a picture: %s', async (expected, file) => {
    const options = {
      as: await createTestUser(site),
      body: await file(),
      headers: { 'content-type': 'image/png' },
    };
    expect(await refusal('PUT', '/api/user/avatar', options)).toContain(expected);
  });
});

describe('in a large catalogue', () => {
  const get = async (url, as) => (await site.call('GET', url, { as })).json();
  beforeAll(() =>
    site.platform.db.execute(sql`with added as (
      insert into items (kind, status, title, category, popularity, search_title, search_text)
      select 'video', 'published', 'Hit ' || n, 'Pop', n, '', '' from generate_series(1, 2000) n returning id
    ) insert into videos (item_id) select id from added`),
  );

  test('a large total is kept for a while, but a last page and a small list count exactly', async () => {
    const totals = async () => [
      (await get('/api/videos')).total,
      (await get('/api/videos?page=84')).total,
      (await get('/api/videos?category=Rare&limit=1')).total,
    ];
    await createTestItem(site, { category: 'Rare' });
    expect(await totals()).toEqual([2001, 2001, 1]);
    await createTestItem(site, { category: 'Rare' });
    expect(await totals()).toEqual([2001, 2002, 2]);
  });

  test('an unknown video is recommended first to those who like its star or category', async () => {
    const as = await createTestUser(site, { preferredCategories: ['Folk'] });
    const starId = await createTestItem(site, { kind: 'star' });
    await createTestItem(site, { starId, title: 'By their star', popularity: 1 });
    await createTestItem(site, { category: 'Folk', title: 'To their taste' });
    await site.call('PUT', `/api/favorites/${starId}`, { as });
    const { data } = await get('/api/my-faves/recommended?limit=3', as);
    expect(data.map(({ title }) => title)).toEqual(['By their star', 'To their taste', 'Hit 2000']);
  });
});
