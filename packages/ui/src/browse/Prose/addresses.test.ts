import { expect, test } from '@jest/globals';
import { otherHost, withScheme } from './addresses';

test.each([
  ['www.example.test', 'https://www.example.test'],
  ['example.test/shop?a=1', 'https://example.test/shop?a=1'],
  ['//example.test/a', 'https://example.test/a'],
  ['me@example.test', 'mailto:me@example.test'],
  ['/terms', '/terms'],
  ['#top', '#top'],
  ['javascript:alert.call', 'javascript:alert.call'],
])('the link %s leads to %s', (typed, href) => expect(withScheme(typed)).toBe(href));

test('only a picture from another site has another host', () => {
  const pictures = ['/media/a.jpg', 'https://site.test/a.jpg', 'www.other.test/a.jpg'];
  expect(pictures.map((src) => otherHost(src, 'https://site.test'))).toEqual([
    null,
    null,
    'www.other.test',
  ]);
});
