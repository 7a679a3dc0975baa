import type { RouteMeta } from '@houselights/features/guards';
import type { LayoutBlock } from '@houselights/ui/layouts';

export type PageRoute = RouteMeta & {
  path: string;
  /** A file in `src/pages`, without `.tsx`. Its default export is the page; `load` reads its public data. */
  page: string;
  /** For code that links to the route by name. */
  name?: string;
  /** A cards-only site does not have it. */
  needsTokens?: boolean;
  /** Other websites may frame it. It stands outside the shell, has no session, and must hold no link. */
  framed?: boolean;
  hide?: LayoutBlock[];
  /** For search engines, where the page has no subject of its own. */
  description?: string;
};

export interface Redirect {
  path: string;
  to: string;
}

/** The blocks that would distract from one task. */
export const PROMOTIONS: LayoutBlock[] = ['featured', 'updates', 'headset'];
