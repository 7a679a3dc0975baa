import { speakWith, t } from '@houselights/contracts/i18n';
import { DEFAULT_SITE } from '@houselights/contracts/site';
import { describePage } from '@houselights/features/sharing';
import { afterEach, expect, test } from '@jest/globals';
import { AsyncLocalStorage } from 'node:async_hooks';
import { fillDocument } from './document';
import { speakOnServer } from './speakOnServer';

const site = { ...DEFAULT_SITE, languages: { on: ['en', 'ar'], default: 'en' } };
const wordingOf = (language, messages) => ({
  language,
  messages,
  shareOf: (part) => ({ language, messages, rest: { version: 'v1', had: [part] } }),
});

afterEach(() => speakWith(() => undefined));

test('a document names its language, its direction and its alternates, and holds its page’s words', () => {
  const html = fillDocument(
    {
      template: '<html lang="en"><head><!--head--></head><body><!--data--></body></html>',
      manifest: { '../../packages/ui/src/rtl/index.ts': { file: 'assets/rtl.js' } },
      wording: () => wordingOf('ar', { Blog: ['</script>'] }),
    },
    {
      page: 'browse/Blogs',
      card: describePage({ site, url: new URL('http://any/blog'), indexed: true }),
      handover: { site, router: {} },
    },
  );
  expect(html).toMatch(/^<html lang="ar" dir="rtl">/);
  expect(html).toContain('hrefLang="ar" href="http://localhost:3000/blog?lang=ar"');
  expect(html).toContain('href="/assets/rtl.js"');
  expect(JSON.parse(/id="handover">(.*?)<\/script>/.exec(html)[1]).words).toEqual({
    language: 'ar',
    messages: { Blog: ['</script>'] },
    rest: { version: 'v1', had: ['src/pages/browse/Blogs.tsx'] },
  });
});

test('renderings that overlap each keep their language', async () => {
  const rendering = new AsyncLocalStorage();
  speakOnServer(() => rendering.getStore());
  const render = (language, word) =>
    rendering.run(wordingOf(language, { Stars: [word] }), async () => {
      const before = t('Stars');
      await new Promise(setImmediate);
      return [before, t('Stars')];
    });
  expect(await Promise.all([render('fr', 'Artistes'), render('es', 'Estrellas')])).toEqual([
    ['Artistes', 'Artistes'],
    ['Estrellas', 'Estrellas'],
  ]);
});
