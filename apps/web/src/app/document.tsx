import { directionOf, SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import type { PageRendererOptions, Words } from '@houselights/contracts/pages';
import type { PageCard } from '@houselights/features/sharing';
import { withTypefaces, type StyledHtml } from '@houselights/ui/server';
import { afterPaint } from '@houselights/ui/theme';
import { renderToStaticMarkup } from 'react-dom/server';
import { HANDOVER_ID, type Handover } from './handover';
import { Head, scriptSafeJson } from './Head';

type Manifest = PageRendererOptions['manifest'];

const APP_SCRIPT = /<script type="module"[^>]*><\/script>/;
/** Has the page laid out once, when it is whole, and not again for each piece that is parsed. */
const WHOLE_FIRST = `<link rel="expect" blocking="render" href="#${HANDOVER_ID}">`;
const RTL_PART = '../../packages/ui/src/rtl/index.ts';
const ENGLISH: Words = { language: SOURCE_LANGUAGE, messages: {}, rest: null };

function chunksOf(manifest: Manifest, name: string, found = new Set<string>()): Set<string> {
  const chunk = manifest[name];
  if (!chunk || found.has(chunk.file)) return found;
  found.add(chunk.file);
  chunk.imports?.forEach((imported) => chunksOf(manifest, imported, found));
  return found;
}

export interface DocumentParts {
  /** The route's `page`, whose scripts are fetched alongside the app's. */
  page: string | undefined;
  card: PageCard;
  app: StyledHtml | undefined;
  handover: Omit<Handover, 'rendered' | 'words'>;
}

export function fillDocument(
  { template, manifest, wording }: PageRendererOptions,
  { page, card, app, handover }: DocumentParts,
): string {
  const part = `src/pages/${page}.tsx`;
  const words = wording?.().shareOf(part) ?? ENGLISH;
  const direction = directionOf(words.language);
  const chunks = chunksOf(manifest, part);
  if (direction === 'rtl') chunksOf(manifest, RTL_PART, chunks);
  const preloads = [...chunks]
    .filter((file) => !template.includes(file))
    .map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
  const scripts = (APP_SCRIPT.exec(template)?.[0] ?? '') + preloads.join('');
  const data = scriptSafeJson({
    ...handover,
    words,
    rendered: app !== undefined,
  } satisfies Handover);
  // React puts its image preloads first. They belong in the head, and would fail hydration in the body.
  const [, imagePreloads = '', body = ''] =
    /^((?:<link [^>]*>)*)(.*)$/s.exec(app?.html ?? '') ?? [];
  const parts: Record<string, string> = {
    head:
      renderToStaticMarkup(<Head card={card} />) +
      imagePreloads +
      (app ? WHOLE_FIRST + app.styleTags : scripts),
    app: body,
    data: `<script type="application/json" id="${HANDOVER_ID}">${data}</script>${app ? afterPaint(scripts) : ''}`,
  };
  // One pass, and a function, so that nothing in a title is taken for a marker or a pattern.
  return withTypefaces(template, handover.site.brand)
    .replace(/<html[^>]*>/, `<html lang="${words.language}" dir="${direction}">`)
    .replace(APP_SCRIPT, '')
    .replace(/<!--(head|app|data)-->/g, (_, name: string) => parts[name] ?? '');
}
