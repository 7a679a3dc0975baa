import fastifyStatic from '@fastify/static';
import { t } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { acceptsBrotli, acceptsGzip, refuse, shareAnswer } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { allowedOrigins } from '../../video/embeds';
import { createPageCache, PAGE_LIFETIME_S } from './cache';
import { pageLanguage } from './language';
import { pagePolicy } from './policy';
import type { WebApp } from './webApp';

declare module '../../platform/platform/fanout' {
  interface Topics {
    pagesOutdated: null;
  }
}

/** Under these, an unknown address is a failed call or a missing file, never a page. */
const NOT_PAGES = /^\/(api|assets|media|stream)(\/|\?|$)/i;

const asksForPage = ({ method, url }: FastifyRequest): boolean =>
  (method === 'GET' || method === 'HEAD') && url.startsWith('/') && !NOT_PAGES.test(url);

/** Calls match first; the GETs that remain are pages. */
export async function servePages(
  { config, db, events, fanout, languages, now }: Platform,
  http: FastifyInstance,
  site: Site,
  web: WebApp | undefined,
): Promise<void> {
  const pages = web && createPageCache((path) => web.renderer.render(path, site), now);
  const clear = (): void => pages?.clear();
  fanout.subscribe('pagesOutdated', clear, clear);
  events.on('publicContentChanged', (tx) => {
    // Here at once too, so that whoever made the change sees it on their very next request.
    clear();
    return fanout.publish(tx, 'pagesOutdated', null);
  });
  if (web) {
    await http.register(fastifyStatic, {
      root: web.assetsDir,
      prefix: '/assets/',
      index: false,
      preCompressed: true,
      immutable: true,
      maxAge: '365d',
      decorateReply: false,
    });
  }

  http.setNotFoundHandler(async (request, reply) => {
    if (!pages || !asksForPage(request)) throw refuse.notFound(t('That address was not found.'));
    const { language, vary } = pageLanguage(request, languages);
    const edition = [language, languages.version, ...languages.offered.on].join();
    const page = await languages.speak(language, () => pages.get(request.url, edition));
    if (page.location) return reply.redirect(page.location, page.status);
    const encoding = acceptsBrotli(request) ? 'br' : acceptsGzip(request) && 'gzip';
    const framedBy = page.framed ? await allowedOrigins(db) : [];
    // That older header cannot name other websites.
    if (framedBy.length > 0) reply.raw.removeHeader('x-frame-options');
    if (page.shared) shareAnswer(reply);
    return reply
      .code(page.status)
      .headers({
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': pagePolicy(
          site,
          web.renderer.inlineScripts,
          config.mediaUrl,
          framedBy,
        ),
        'cache-control': page.shared
          ? `public, max-age=0, s-maxage=${PAGE_LIFETIME_S}`
          : 'no-store',
        'content-language': language,
        vary,
        ...(encoding && { 'content-encoding': encoding }),
        ...(!page.shared && { 'x-robots-tag': 'noindex' }),
      })
      .send(page[encoding || 'plain']);
  });
}
