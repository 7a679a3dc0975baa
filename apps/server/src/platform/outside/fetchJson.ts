const TIMEOUT_MS = 5000;

export class OutsideRefusal extends Error {
  override name = 'OutsideRefusal';

  constructor(
    host: string,
    readonly status: number,
  ) {
    // The host alone: the rest of the address may hold a key.
    super(`${host} answered ${status}.`);
  }
}

/** Throws on a failing status, on anything but JSON, and after five seconds. */
export async function fetchJson(url: string, headers?: Record<string, string>): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw new OutsideRefusal(new URL(url).host, response.status);
}
