import { isLocalPath, itemPath, playPath, previewPath, purchasePath } from './paths';

test.each([
  [{ kind: 'video', _id: '1' }, '/video/1'],
  [{ kind: 'venue', _id: '1' }, '/venues/1'],
  [{ kind: 'clothes', _id: '1' }, '/clothes/1'],
  [{ kind: 'star', _id: '1', urlId: 'mara' }, '/mara'],
  [{ kind: 'post', _id: '1', star: { urlId: 'mara' } }, '/mara/posts/1'],
])('%j is at %s', (item, path) => expect(itemPath(item)).toBe(path));

test('buying, playing and previewing have their own addresses', () => {
  expect(purchasePath({ kind: 'venue', _id: '1' })).toBe('/venue/1/purchase');
  expect(purchasePath({ kind: 'clothes', _id: '1' })).toBe('/clothes-purchase/1');
  expect(playPath({ kind: 'program', _id: '1' })).toBe('/program/1/play');
  expect(previewPath({ kind: 'video', _id: '1' })).toBe('/video/1/preview');
});

test.each(['/', '/video/1/purchase?size=M#top', '/a//b'])('%s stays on the site', (address) => {
  expect(isLocalPath(address)).toBe(true);
});

test.each(['//host', '/\\host', '/\t/host', '/.//host', 'javascript:1', 'https://host', '', null])(
  '%j does not',
  (address) => expect(isLocalPath(address)).toBe(false),
);
