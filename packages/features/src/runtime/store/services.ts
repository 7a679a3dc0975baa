import type { Site } from '@houselights/contracts/site';
import type { HttpClient, SessionKeeper } from '../http';

/** JSON in the browser's storage. It never throws: what is blocked is kept in memory instead. */
export interface KeyValueStorage {
  /** Undefined when the value is missing, corrupt or not what `isValid` expects. */
  read<T>(key: string, isValid: (value: unknown) => value is T): T | undefined;
  write(key: string, value: unknown): void;
  remove(key: string): void;
  /** False when the last write is only in memory. */
  isSaved(key: string): boolean;
}

export interface Navigation {
  /** The path, query and hash. */
  current(): string;
  go(path: string, options?: { replace?: boolean }): void;
  /** Loads an address afresh, dropping all state; the current one if none is given. */
  load(address?: string): void;
}

export type Subscribe<T = void> = (listener: (event: T) => void) => () => void;

/**
 * What sagas take from their context. A feature adds its own with `declare module '../../runtime/store/services'`
 * and makes them in its `services`.
 */
export interface Services {
  site: Site;
  http: HttpClient;
  session: SessionKeeper;
  local: KeyValueStorage;
  /** Session storage: it lasts as long as the tab. */
  tabStorage: KeyValueStorage;
  clock: { now(): number };
  navigation: Navigation;
  /** The site's other tabs. */
  tabs: { announce(message: string): void; listen: Subscribe<string> };
  /** Fires when the page is hidden or left. */
  onPageHidden: Subscribe;
  /** Hands the user a file. */
  saveFile(name: string, content: Blob): void;
  reportBug(error: unknown): void;
}
