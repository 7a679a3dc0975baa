import { startTestSite } from '../../testing';

let site;
beforeAll(async () => {
  site = await startTestSite({ SITE_NAME: 'Limelight', LINK_MY_LOTS: 'https://lots.example/mine' });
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
