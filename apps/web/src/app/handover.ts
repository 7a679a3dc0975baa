import type { Site } from '@houselights/contracts/site';
import type { HydrationState } from 'react-router-dom';

export const HANDOVER_ID = 'handover';

/** What the server leaves in a page for the browser. */
export interface Handover {
  site: Site;
  router: HydrationState;
  /** Whether the page holds HTML to hydrate. */
  rendered: boolean;
}
