import type { GuestGet } from '@houselights/contracts/pages';
import { CallFailed } from './CallFailed';
import { addressOf, type Call, type HttpClient } from './types';

/** The client that loaders get when a page is rendered on the server. */
export function createGuestClient(get: GuestGet): HttpClient {
  return {
    async request<T>(call: Call) {
      const { status, body } = await get(addressOf(call));
      if (status >= 400) throw new CallFailed(status, body);
      return body as T;
    },
  };
}
