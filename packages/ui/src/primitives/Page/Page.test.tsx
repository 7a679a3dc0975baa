import { expect, test } from '@jest/globals';
import { renderToStaticMarkup } from 'react-dom/server';
import { Page } from './Page';

test('a title, which the operator may have written, keeps its own direction', () => {
  expect(renderToStaticMarkup(<Page title="Welcome!">…</Page>)).toContain(
    '<bdi>Welcome!</bdi></h1>',
  );
});
