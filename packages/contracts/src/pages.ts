import type { Instant } from './api';
import type { Messages } from './i18n';
import type { PageLink, Site } from './site';

/** Terms, privacy and whatever else the operator writes. */
export interface InformationPage {
  slug: string;
  title: string;
  /** Markdown. */
  body: string;
}

/** What a buyer agreed to, as their order records it. */
export interface Consent {
  text: string;
  /** The pages that stood beside it. */
  pages: PageLink[];
  at: Instant;
}

/** These have an address of their own; any other page is at `/info/<slug>`. */
export const STANDARD_PAGES = ['terms', 'privacy', 'personaldata'] as const;

export function informationPath(slug: string): string {
  return STANDARD_PAGES.some((standard) => standard === slug) ? `/${slug}` : `/info/${slug}`;
}

/** Names a page's language in its address, as `?lang=de`. */
export const LANGUAGE_PARAMETER = 'lang';
/** Holds the visitor's choice, where the server can see it. */
export const LANGUAGE_COOKIE = 'houselights_language';

export const languageInCookies = (cookies = ''): string | undefined =>
  new RegExp(`(?:^|; *)${LANGUAGE_COOKIE}=([\\w-]{1,35})`).exec(cookies)?.[1];

/** Some of one language's messages, for a browser. */
export interface Words {
  language: string;
  /** Compiled, and without those that are as in the code. */
  messages: Messages;
  /** How to ask `/api/words` for the rest. Null when there is no more. */
  rest: {
    version: string;
    /** The parts of the web app that need nothing more. */
    had: string[];
  } | null;
}

/** One language's messages, for the web app's server build. */
export interface Wording {
  language: string;
  messages: Messages;
  /** Those of the first script, and of one part that loads on demand. */
  shareOf(part: string): Words;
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
  LANGUAGE_PARAMETER,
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
  /** An embed, which the websites that the operator allows may frame. */
  framed?: boolean;
}

/** What the web app's server build gives the server, which loads it by path. */
export interface PageRenderer {
  render(path: string, site: Site): Promise<RenderedPage>;
  /** The inline scripts, for the content security policy. */
  inlineScripts: string[];
  /** The public pages that have no parameter, for the sitemap. */
  fixedPaths: string[];
}

export interface PageRendererOptions extends Pick<Site, 'currency' | 'tokens'> {
  get: GuestGet;
  /** The browser build's `index.html`. */
  template: string;
  /** The browser build's manifest of chunks. */
  manifest: Record<string, { file: string; imports?: string[]; css?: string[] }>;
  /** The language of the rendering that asks: the same object until a message changes. English without it. */
  wording?: () => Wording;
}
