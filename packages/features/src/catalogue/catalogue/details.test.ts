import { expect, test } from '@jest/globals';
import { itemLoader, loadStar } from './details';

const star = { _id: 'star', kind: 'star', urlId: 'new-name' };
const ANSWERS = {
  '/api/stars/old-name': star,
  '/api/stars/another': { ...star, _id: 'another' },
  '/api/posts/1': { _id: '1', kind: 'post', star },
};
const http = { request: async ({ url }) => ({ data: ANSWERS[url] ?? [] }) };

test.each([
  [loadStar, { urlId: 'old-name' }, { path: '/new-name' }],
  [loadStar, { urlId: 'old-name', tab: 'bio' }, { path: '/new-name/bio' }],
  [itemLoader('post'), { urlId: 'old-name', id: '1' }, { path: '/new-name/posts/1' }],
  [itemLoader('post'), { urlId: 'another', id: '1' }, { status: 404 }],
])(
  'a star’s former address leads on, and another star’s does not: %#',
  async (load, params, end) => {
    await expect(load(http, { params })).rejects.toMatchObject(end);
  },
);
