import type { Site } from './site';

/** Terms, privacy and whatever else the operator writes. */
export interface InformationPage {
  slug: string;
  title: string;
  /** Markdown. */
  body: string;
}

/** These have an address of their own; any other page is at `/info/<slug>`. */
export const STANDARD_PAGES = ['terms', 'privacy', 'personaldata'] as const;

export function informationPath(slug: string): string {
  return STANDARD_PAGES.some((standard) => standard === slug) ? `/${slug}` : `/info/${slug}`;
}

/** The parameters that a page is drawn from. Any other, such as a tracker's, shares its rendering. */
export const PAGE_PARAMETERS = [
  'category',
  'sort',
  'to',
  'amount',
  'returnTo',
  'order',
  'left',
  'error-code',
  'code',
];

/** Makes a GET call as a guest, without leaving the process. */
export type GuestGet = (path: string) => Promise<{ status: number; body: unknown }>;

export interface RenderedPage {
  status: number;
  /** A whole document; empty for a redirect. */
  html: string;
  location?: string;
  /** False for the shell of a private page, or of one whose address holds a token. */
  shared: boolean;
}

/** What the web app's server build gives the server, which loads it by path. */
export interface PageRenderer {
  render(path: string, site: Site): Promise<RenderedPage>;
  /** The inline scripts, for the content security policy. */
  inlineScripts: string[];
  /** The public pages that have no parameter, for the sitemap. */
  fixedPaths: string[];
}

export interface PageRendererOptions {
  get: GuestGet;
  /** The browser build's `index.html`. */
  template: string;
  /** The browser build's manifest of chunks. */
  manifest: Record<string, { file: string; imports?: string[] }>;
}
