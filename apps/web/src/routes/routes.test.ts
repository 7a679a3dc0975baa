import { RESERVED_NAMES } from '@houselights/contracts/reservedNames';
import { isPublic } from '@houselights/features/guards';
import { expect, test } from '@jest/globals';
import { existsSync } from 'node:fs';
import { pageRoutes, redirects } from '.';

test('no star can take the first segment of a route', () => {
  const segments = [...pageRoutes, ...redirects].map(({ path }) =>
    path.split('/')[1].toLowerCase(),
  );
  expect(segments.filter((name) => /^[^:]/.test(name) && !RESERVED_NAMES.includes(name))).toEqual(
    [],
  );
});

test('every route has its page', () => {
  expect(
    pageRoutes.filter(({ page }) => !existsSync(new URL(`../pages/${page}.tsx`, import.meta.url))),
  ).toEqual([]);
});

test('no route whose address holds a token is rendered for all to share', () => {
  expect(pageRoutes.filter((route) => isPublic(route) && route.path.includes(':token'))).toEqual(
    [],
  );
});
