import { expect, test } from '@jest/globals';
import { runInNewContext } from 'node:vm';
import { SCHEME_ATTRIBUTE, THEME_SCRIPT } from './scheme';

// The key is written out because visitors' browsers already hold it.
test.each(['dark', 'light'])('a stored choice of %s overrules the system’s', (mode) => {
  const attributes = {};
  const setAttribute = (name, value) => (attributes[name] = value);
  runInNewContext(THEME_SCRIPT, {
    localStorage: { getItem: (key) => ({ 'houselights-mode': mode })[key] },
    matchMedia: () => ({ matches: mode !== 'dark' }),
    document: { documentElement: { style: {}, setAttribute } },
  });
  expect(attributes).toEqual({ [SCHEME_ATTRIBUTE]: mode });
});
