import type { Site } from '@houselights/contracts/site';
import type { FastifyInstance } from 'fastify';
import sharp from 'sharp';
import { object } from 'yup';
import { route, wholeNumber, type Route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { iconColors, iconSvg } from './icon';
import { servePages } from './servePages';
import { sitemap } from './sitemap';
import { loadWebApp } from './webApp';
import { createWordings } from './wordings';
import { wordsRoute } from './wordsRoute';

const ICON_SIZES = [192, 512];
const KEPT_AN_HOUR = { 'cache-control': 'public, max-age=3600' };

function file(url: string, type: string, summary: string, make: () => unknown): Route {
  return route({
    method: 'GET',
    url,
    access: 'public',
    summary,
    answer: [type],
    handler: async ({ reply }) =>
      reply
        .headers(KEPT_AN_HOUR)
        .type(type)
        .send(await make()),
  });
}

function webManifest(site: Site): string {
  const { background } = iconColors(site);
  return JSON.stringify({
    name: site.name,
    short_name: site.name,
    start_url: '/',
    display: 'standalone',
    background_color: background,
    theme_color: background,
    icons: ICON_SIZES.map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  });
}

/** The web app's pages and scripts, and the files that browsers and crawlers ask for. */
export async function pagesModule(
  platform: Platform,
  http: FastifyInstance,
  site: Site,
): Promise<ServerModule> {
  const { languages } = platform;
  const web = await loadWebApp(platform, http);
  await servePages(platform, http, site, web);
  return {
    name: 'pages',
    routes: [
      wordsRoute(languages, web?.wordingOf ?? createWordings(languages, undefined)),
      file(
        '/robots.txt',
        'text/plain',
        'Rules for crawlers',
        () => `User-agent: *\nDisallow: /stream/\nSitemap: ${site.url}/sitemap.xml\n`,
      ),
      file('/manifest.webmanifest', 'application/manifest+json', 'The web manifest', () =>
        webManifest(site),
      ),
      file('/icon.svg', 'image/svg+xml', 'The site’s icon', () => iconSvg(site, 32)),
      ...ICON_SIZES.map((size) =>
        file(`/icon-${size}.png`, 'image/png', `The site’s icon at ${size} px`, () =>
          sharp(Buffer.from(iconSvg(site, size)))
            .png()
            .toBuffer(),
        ),
      ),
      route({
        method: 'GET',
        url: '/sitemap.xml',
        access: 'public',
        summary: 'Every listed page',
        answer: ['application/xml'],
        note: 'A sitemap, or an index of them for a large catalogue.',
        query: object({ page: wholeNumber(1, 50_000) }),
        async handler({ query, reply }) {
          const xml = await sitemap(platform.db, site, web?.renderer.fixedPaths ?? [], query.page);
          return reply.headers(KEPT_AN_HOUR).type('application/xml').send(xml);
        },
      }),
    ],
  };
}
