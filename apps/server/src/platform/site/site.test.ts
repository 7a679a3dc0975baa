import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import sharp from 'sharp';
import { createTestUser, startTestSite } from '../../testing';
import { readSite } from '.';

const BRAND_FILE = resolve('brands/concert-hall.json');
const HALL = JSON.parse(readFileSync(BRAND_FILE, 'utf8'));

let site;
beforeAll(async () => {
  site = await startTestSite({
    SITE_NAME: 'Limelight',
    BRAND_FILE,
    LINK_MY_LOTS: 'https://lots.example/mine',
  });
});
afterAll(() => site.close());

test('is healthy, with or without the trailing slash', async () => {
  for (const url of ['/healthz', '/healthz/']) {
    expect((await site.call('GET', url)).json()).toEqual({ status: 'ok' });
  }
});

test('gives the browser the operator’s settings', async () => {
  const { data } = (await site.call('GET', '/api/site')).json();
  expect(data).toMatchObject({ name: 'Limelight', tokenSymbol: 'GLOW', environment: 'demo' });
  expect(data.links.myLots).toBe('https://lots.example/mine');
});

test('describes every call', async () => {
  const { paths } = (await site.call('GET', '/api/openapi.json')).json();
  const described = Object.values(paths).flatMap(Object.values);
  expect(described).toHaveLength(site.modules.flatMap((module) => module.routes).length);
  expect(paths['/healthz'].get.summary).toBe('Whether the site is ready');
});

describe('a brand', () => {
  const embedded = (type, bytes) => `data:${type};base64,${bytes.toString('base64')}`;
  const shown = async () => (await site.call('GET', '/api/site')).json().data;
  let admin;
  const save = (brand, startedFrom) =>
    site.call('PUT', '/api/admin/settings/branding', {
      as: admin,
      body: { name: 'Limelight', brand, startedFrom },
    });
  beforeAll(async () => {
    admin = await createTestUser(site, { role: 'admin' });
  });

  test('names the site when nothing else does', () => {
    expect(readSite({ ...site.platform.config, env: { BRAND_FILE } }).name).toBe('Aldermoor Hall');
  });

  test('from BRAND_FILE reaches browsers as paths, and its drawings can run nothing', async () => {
    const { brand } = await shown();
    expect(JSON.stringify(brand)).not.toContain('data:');
    const drawing = await site.call('GET', brand.login.picture);
    expect(embedded(drawing.headers['content-type'], drawing.rawPayload)).toBe(HALL.login.picture);
    expect(drawing.headers['content-security-policy']).toMatch(/^sandbox; default-src 'none'/);
    expect(drawing.headers['cache-control']).toContain('immutable');
  });

  test('from the console brings its font and photograph, and may be sent twice', async () => {
    const font = readFileSync(
      'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
    );
    const raw = { width: 2400, height: 100, channels: 3 };
    const photograph = await sharp(randomBytes(720_000), { raw }).png().toBuffer();
    const sent = {
      ...HALL,
      typefaces: { body: { family: 'Canto', file: embedded('font/woff2', font) } },
      login: { picture: embedded('image/png', photograph) },
    };
    const startedFrom = { name: 'Limelight', brand: (await shown()).brand };
    expect((await save(sent, startedFrom)).statusCode).toBe(200);
    expect((await save(sent, startedFrom)).statusCode).toBe(200);

    const { brand } = await shown();
    const served = await site.call('GET', brand.typefaces.body.file);
    expect([served.headers['content-type'], served.rawPayload.equals(font)]).toEqual([
      'font/woff2',
      true,
    ]);
    const picture = (await site.call('GET', brand.login.picture)).rawPayload;
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'webp', width: 1920 });

    // As when only the name is changed.
    expect((await save(brand)).statusCode).toBe(200);
    expect((await shown()).brand).toEqual(brand);
  });

  test.each([
    [embedded('image/png', Buffer.from('\x89PNG\r\n', 'latin1')), 'The picture is damaged'],
    [`/media/brand/${'0'.repeat(32)}.webp`, 'This site has no such file'],
  ])(
    'with a picture that cannot be shown is refused, and changes nothing (%#)',
    async (picture, cause) => {
      const before = await shown();
      const answer = await save({ ...HALL, login: { picture } });
      expect([answer.statusCode, answer.body]).toEqual([
        400,
        expect.stringContaining(`login.picture: ${cause}`),
      ]);
      expect(await shown()).toEqual(before);
    },
  );

  test('of the release is shown as it was written', async () => {
    const colors = {
      accent: '#5FE3D0',
      background: '#070d14',
      surface: '#0f1822',
      raised: '#1a2633',
    };
    const released = {
      version: 1,
      dark: colors,
      light: colors,
      radii: { small: 2, medium: 4, large: 4 },
    };
    await save(released);
    expect((await shown()).brand).toStrictEqual(released);
  });

  test('gives an uploaded logo’s shape with it, so that a page can hold its place', async () => {
    const create = { width: 300, height: 60, channels: 3, background: 'teal' };
    await site.call('PUT', '/api/admin/settings/logo', {
      as: admin,
      headers: { 'content-type': 'application/octet-stream' },
      body: await sharp({ create }).png().toBuffer(),
    });
    expect((await shown()).logoAspect).toBe(5);
    await site.call('DELETE', '/api/admin/settings/logo', { as: admin });
    expect(await shown()).not.toHaveProperty('logoAspect');
  });
});
