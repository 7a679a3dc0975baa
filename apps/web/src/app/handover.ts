import type { Words } from '@houselights/contracts/pages';
import type { Site } from '@houselights/contracts/site';
import type { HydrationState } from 'react-router-dom';

export const HANDOVER_ID = 'handover';

/** What the server leaves in a page for the browser. */
export interface Handover {
  site: Site;
  /** The page's language, and its share of the messages. */
  words: Words;
  router: HydrationState;
  /** Whether the page holds HTML to hydrate. */
  rendered: boolean;
}
