import { COLLECTIONS } from '@houselights/contracts/catalogue';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { updateItem } from '../../catalogue/items';
import { createTestItem, createTestUser, startTestSite } from '../../testing';

let site;
beforeAll(async () => void (site = await startTestSite()));
afterAll(() => site.close());

const item = (fields) => createTestItem(site, fields);
const get = async (url, as) => (await site.call('GET', url, { as })).json();
const status = async (url, as) => (await site.call('GET', url, { as })).statusCode;
const titles = async (url) => (await get(url)).data.map(({ title }) => title);
const inHours = (hours) => new Date(site.platform.now().getTime() + hours * 3600_000);

describe('lists', () => {
  test.each(Object.entries(COLLECTIONS))('a %s is listed and read', async (kind, collection) => {
    const _id = await item({ kind, category: 'Each' });
    expect(await get(`/api/${collection}?category=Each`)).toMatchObject({
      total: 1,
      data: [{ _id, kind }],
    });
    expect((await get(`/api/${collection}/${_id}`)).data).toMatchObject({ _id, gallery: [] });
  });

  test('pages never overlap, in any order, even when items tie', async () => {
    const publishedAt = inHours(-1);
    for (const [title, popularity] of [
      ['Écho', 1],
      ['zenith', 9],
      ['Aria', 1],
      ['Coda', 5],
      ['bolero', 1],
    ]) {
      await item({ title, popularity, publishedAt, category: 'Paged' });
    }
    const pages = await Promise.all(
      [1, 2, 3, 4].map((page) => get(`/api/videos?category=Paged&limit=2&page=${page}`)),
    );
    expect(pages.map(({ total }) => total)).toEqual([5, 5, 5, 5]);
    expect(new Set(pages.flatMap(({ data }) => data.map(({ _id }) => _id))).size).toBe(5);
    expect(await titles('/api/videos?category=Paged&sort=title')).toEqual([
      'Aria',
      'bolero',
      'Coda',
      'Écho',
      'zenith',
    ]);
    expect(await titles('/api/videos?category=Paged&sort=popular&limit=2')).toEqual([
      'zenith',
      'Coda',
    ]);
  });

  test.each(['limit=101', 'limit=0', 'page=1.5', 'page=x', 'sort=price', 'starId=1'])(
    '%s is refused by name',
    async (query) => {
      const answer = await site.call('GET', `/api/videos?${query}`);
      expect([answer.statusCode, answer.json().error]).toEqual([
        400,
        expect.stringContaining(query.split('=')[0]),
      ]);
    },
  );

  test('shows run live, then soonest, then latest replay; the Live link follows listed ones', async () => {
    const show = (title, state, hours, listed) =>
      item({
        kind: 'program',
        title,
        listed,
        category: 'Bill',
        show: { state, startsAt: inHours(hours), timezone: 'UTC' },
      });
    await show('Private', 'live', 0, false);
    expect(await get('/api/live/active')).toEqual({ active: false });
    for (const row of [
      ['Old', 'replay', -9],
      ['Later', 'upcoming', 9],
      ['Off', 'cancelled', 1],
      ['Now', 'live', 0],
      ['Soon', 'upcoming', 2],
      ['Recent', 'replay', -2],
    ])
      await show(...row);
    expect(await titles('/api/programs?category=Bill')).toEqual([
      'Now',
      'Soon',
      'Later',
      'Recent',
      'Old',
    ]);
    expect(await get('/api/live/active')).toEqual({ active: true });
  });

  test('related items are the same star’s first, and never the item itself', async () => {
    const starId = await item({ kind: 'star' });
    const id = await item({ kind: 'clothes', starId, category: 'Hats' });
    await item({ kind: 'clothes', title: 'Same category', category: 'Hats', popularity: 9 });
    await item({ kind: 'clothes', title: 'Same star', starId });
    expect(await titles(`/api/items/${id}/related`)).toEqual([
      'Same star',
      'Same category',
      'A clothes',
    ]);
  });
});

describe('who sees what', () => {
  test('drafts and unlisted items are in no list, search or sitemap; only the unlisted open by link', async () => {
    const owner = await createTestUser(site);
    const draft = await item({
      title: 'Secret draft',
      status: 'draft',
      ownerId: owner.id,
      featuredRank: 1,
    });
    const unlisted = await item({ title: 'Secret link', listed: false, featuredRank: 2 });
    for (const url of [
      '/api/videos?limit=100',
      '/api/home',
      '/api/featured',
      '/api/search?q=secret',
      '/api/search/recent',
      '/sitemap.xml',
    ]) {
      const { statusCode, body } = await site.call('GET', url);
      expect([url, statusCode, body.includes(draft), body.includes(unlisted)]).toEqual([
        url,
        200,
        false,
        false,
      ]);
    }
    const viewers = [undefined, await createTestUser(site), owner];
    expect(await Promise.all(viewers.map((as) => status(`/api/videos/${draft}`, as)))).toEqual([
      404, 404, 200,
    ]);
    expect((await get(`/api/videos/${unlisted}`)).data.unlisted).toBe(true);
  });

  test('a guest gets only a post’s title', async () => {
    const id = await item({
      kind: 'post',
      description: 'Backstage words',
      body: 'Backstage words',
    });
    expect(JSON.stringify([await get(`/api/posts/${id}`), await get('/api/posts')])).not.toContain(
      'Backstage',
    );
    expect((await get(`/api/posts/${id}`, await createTestUser(site))).data.body).toBe(
      'Backstage words',
    );
  });

  test('a star is found by address in any case; a reserved or taken address is refused', async () => {
    const _id = await item({ kind: 'star', urlId: 'ada-vox' });
    expect((await get('/api/stars/Ada-Vox')).data._id).toBe(_id);
    expect((await site.call('GET', '/sitemap.xml')).body).toContain(
      '<loc>http://localhost:3000/ada-vox</loc>',
    );
    expect([
      await status('/api/stars/nobody'),
      await status(`/api/videos/${_id}`),
      await status('/api/videos/x'),
    ]).toEqual([404, 404, 404]);
    await expect(item({ kind: 'star', urlId: 'admin' })).rejects.toThrow('The site itself uses');
    await expect(item({ kind: 'star', urlId: 'ada-vox' })).rejects.toThrow('Another star');
  });
});

describe('search', () => {
  const SCRIPT = `<script>"it's" =1+1</script>`;
  beforeAll(async () => {
    const starId = await item({ kind: 'star', title: 'Zoë Løkken' });
    await item({ title: 'Midnight Carousel', starId, description: 'A theremin recital.' });
    await item({ kind: 'venue', title: '東京ドーム' });
    await item({ kind: 'blog', title: SCRIPT });
    await item({ title: 'Cypher', category: 'Hip-Hop' });
    await item({ title: 'Nocturnes', category: 'Classical' });
    const duo = await item({ kind: 'star', title: 'Wren & Hollow' });
    await item({ title: 'Porch Songs', starId: duo });
    await site.platform.db.transaction((tx) =>
      updateItem(tx, starId, { title: 'Zoë Løkken Trio' }),
    );
  });

  test.each([
    ['MIDNIGHT car', ['Midnight Carousel']],
    ['midnihgt', ['Midnight Carousel']],
    ['carusel', ['Midnight Carousel']],
    ['midnihgt car', ['Midnight Carousel']],
    ['midnightcarousel', ['Midnight Carousel']],
    ['carousel qqq', ['Midnight Carousel']],
    ['troi zoe loken', ['Zoë Løkken Trio', 'Midnight Carousel']],
    ['hiphop', ['Cypher']],
    ['hiphop cyhper', ['Cypher']],
    ['clasical', ['Nocturnes']],
    ['wren and hollow', ['Wren & Hollow', 'Porch Songs']],
    ['wren and holow', ['Wren & Hollow', 'Porch Songs']],
    ['theremin', ['Midnight Carousel']],
    ['zoe lokken trio', ['Zoë Løkken Trio', 'Midnight Carousel']],
    ['ドーム', ['東京ドーム']],
    [SCRIPT, [SCRIPT]],
    ['%', []],
    ["qqq' | \\ :* & !", []],
  ])('%j finds %j', async (q, found) =>
    expect(await titles(`/api/search?q=${encodeURIComponent(q)}`)).toEqual(found),
  );
});

test('the operator replaces an information page', async () => {
  expect((await get('/api/pages/terms')).data.title).toBe('Terms of Service');
  const body = { title: 'House rules', body: '# Be kind' };
  await site.call('PUT', '/api/pages/terms', {
    as: await createTestUser(site, { role: 'admin' }),
    body,
  });
  expect([(await get('/api/pages/terms')).data, await status('/api/pages/missing')]).toEqual([
    { slug: 'terms', ...body },
    404,
  ]);
});
