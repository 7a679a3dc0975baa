import type { Detailed, Item } from '@houselights/contracts/catalogue';
import type { InformationPage } from '@houselights/contracts/pages';
import { CallFailed, type HttpClient } from '../http';

export interface Address {
  path: string;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
}

/** Reads a page's public data, with no store, on the server or in the browser. */
export type Load<Data> = (http: HttpClient, address: Address) => Promise<Data>;

export type Subject = Detailed<Item> | InformationPage;

/** A page's `subject` gives it its title and share card. */
export interface PageData {
  subject?: Subject;
}

/** The value if it is one of the choices. A route that fails validation is a 404. */
export function oneOf<T extends string>(choices: readonly T[], value: string | undefined): T {
  const found = choices.find((choice) => choice === value);
  if (!found) throw new CallFailed(404, undefined);
  return found;
}

/** Thrown by a loader whose page has another address now. */
export class Moved extends Error {
  // eslint-disable-next-line words/no-bare-string -- An error's name is for logs.
  override name = 'Moved';

  constructor(readonly path: string) {
    super(path);
  }
}
