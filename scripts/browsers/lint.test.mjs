import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import rules from './lint.mjs';

const languageOptions = { globals: { window: 'readonly' } };
const faultsIn = (code) =>
  new Linter()
    .verify(code, { languageOptions, rules })
    .map(({ message }) => message)
    .join('\n');

test.each([
  ['if (URL.canParse(link)) open(link)', 'Safari on iOS 16.4'],
  ['new Intl.Segmenter()', 'Firefox 121'],
  ['Object.groupBy(rows, kindOf)', 'Safari 16.4'],
  ['const { withResolvers } = Promise', 'Chrome 117'],
  ['AbortSignal.any(signals)', 'Firefox 121'],
  ['window.requestIdleCallback(work)', 'Safari 16.4'],
  ['new CloseWatcher()', 'Chrome 117'],
  ['navigator.wakeLock', 'Firefox 121'],
  ['element.checkVisibility()', 'lacks this method'],
  ['/[\\p{L}--a]/v', 'Safari 17'],
])('%s is refused', (code, reason) => {
  expect(faultsIn(code)).toContain(reason);
});

test.each([
  'new URL(link)',
  'new Intl.ListFormat()',
  'rows.toSorted().at(-1)',
  'AbortSignal.timeout(5)',
  'element.checkVisibility?.()',
  '/(?<!a)b/u',
])('%s passes', (code) => {
  expect(faultsIn(code)).toBe('');
});
