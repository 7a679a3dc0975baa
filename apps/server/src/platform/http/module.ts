import type { Route } from './route';

/** One domain's part of the server. Its factory also names its job handlers and event listeners. */
export interface ServerModule {
  /** Groups its calls in the OpenAPI document. */
  name: string;
  routes: Route[];
  /** What the module holds about a user, as named parts of "Export my data". */
  exportUserData?(userId: string): Promise<Record<string, unknown>>;
  /** Sentences for the start-up banner about what is switched off, and how to switch it on. */
  notices?: string[];
  /** Opens a port for broadcasts. Only ingest processes call it, and they serve this module's routes too. */
  listen?(): Promise<void>;
  /** Starts background work that is not a job. Only workers call it. */
  work?(): Promise<void> | void;
  close?(): Promise<void> | void;
}
