import { expect, type APIRequestContext } from '@playwright/test';

/** The first of the demo's items in a collection that passes the test. */
export async function demoItem(
  request: APIRequestContext,
  collection: string,
  passes = (_item) => true,
) {
  const { data } = await (await request.get(`/api/${collection}?limit=100&sort=popular`)).json();
  const item = data.find(passes);
  expect(item, `one of the demo's ${collection}`).toBeDefined();
  return item;
}

/** The demo's clips are rendered in the background. */
export async function waitForClip(request: APIRequestContext, address: string, headers = {}) {
  await expect
    .poll(async () => (await request.get(address, { headers })).status(), { timeout: 150_000 })
    .toBe(200);
}
