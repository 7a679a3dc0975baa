import { voice } from '@houselights/contracts/i18n';
import type { GuestGet, PageRenderer, PageRendererOptions } from '@houselights/contracts/pages';
import type { FastifyInstance } from 'fastify';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot, readSettings, setting, type Platform } from '../../platform/platform';
import { createWordings, type ServedWording, type Shares } from './wordings';

export interface WebApp {
  assetsDir: string;
  /** Renders in the voice that it is called in. */
  renderer: PageRenderer;
  wordingOf(language: string): ServedWording;
}

/** The web app's build, or undefined in a process that serves no pages, or when Vite serves them. */
export async function loadWebApp(
  { config, languages }: Pick<Platform, 'config' | 'languages'>,
  http: FastifyInstance,
): Promise<WebApp | undefined> {
  const { WEB_DIR } = readSettings(config.env, {
    WEB_DIR: setting.text().default(join(packageRoot, '../web/dist')),
  });
  const at = (path: string): string => resolve(WEB_DIR, path);
  if (!config.roles.includes('api') || !existsSync(at('server/server.mjs'))) return undefined;

  const get: GuestGet = async (url) => {
    const answer = await http.inject({ url, headers: { 'accept-language': voice().language } });
    return { status: answer.statusCode, body: answer.json() };
  };
  const { createRenderer } = (await import(
    /* @vite-ignore */ pathToFileURL(at('server/server.mjs')).href
  )) as {
    createRenderer(options: PageRendererOptions): PageRenderer;
  };
  const template = readFileSync(at('client/index.html'), 'utf8');
  const manifest = JSON.parse(
    readFileSync(at('client/.vite/manifest.json'), 'utf8'),
  ) as PageRendererOptions['manifest'];
  const sharesFile = at('client/.vite/messages.json');
  const wordingOf = createWordings(
    languages,
    existsSync(sharesFile) ? (JSON.parse(readFileSync(sharesFile, 'utf8')) as Shares) : undefined,
  );
  const wording = (): ServedWording => wordingOf(voice().language);
  const { currency, tokens } = config;
  const renderer = createRenderer({ get, template, manifest, wording, currency, tokens });
  return { assetsDir: at('client/assets'), renderer, wordingOf };
}
