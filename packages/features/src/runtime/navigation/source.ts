/** The link that brought a visitor, kept in their browser until they order. */
import { sourceName } from '@houselights/contracts/sources';
import type { Services } from '../store';

type Keeper = Pick<Services, 'local' | 'clock'>;

const KEY = 'cameFrom';
const KEPT_MS = 7 * 86_400_000;

const isKept = (value: unknown): value is [name: string, atMs: number] =>
  Array.isArray(value) && typeof value[0] === 'string' && typeof value[1] === 'number';

export function keptSource({ local, clock }: Keeper): string | undefined {
  const kept = local.read(KEY, isKept);
  if (kept && clock.now() - kept[1] < KEPT_MS) return sourceName(kept[0]);
  if (kept) local.remove(KEY);
  return undefined;
}

export const forgetSource = (local: Keeper['local']): void => local.remove(KEY);

/** A link that names itself always counts. A mere referrer replaces nothing, as it may be a mailbox. */
export function noteSource(keeper: Keeper, address: string, referrer: string): void {
  const { searchParams, pathname, host } = new URL(address);
  const from = /^https?:\/\/([^/]+)/.exec(referrer)?.[1] ?? host;
  // The way back from a card page, or from a mail with which to log in.
  const returning = searchParams.has('order') || pathname.startsWith('/login');
  const site = from === host || returning || keptSource(keeper) ? '' : from.replace(/^www\./, '');
  const name = sourceName(searchParams.get('ref') || searchParams.get('utm_source') || site);
  if (name) keeper.local.write(KEY, [name, keeper.clock.now()]);
}
