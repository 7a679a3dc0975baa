import type { Item } from './catalogue';

/** The page of a catalogue item. */
export function itemPath(item: Item): string {
  switch (item.kind) {
    case 'star':
      return `/${item.urlId}`;
    case 'post':
      return `/${item.star?.urlId ?? 'stars'}/posts/${item._id}`;
    case 'venue':
      return `/venues/${item._id}`;
    default:
      return `/${item.kind}/${item._id}`;
  }
}

export type PurchasableKind = 'program' | 'video' | 'channel' | 'venue' | 'clothes';

export function purchasePath({ kind, _id }: { kind: PurchasableKind; _id: string }): string {
  return kind === 'clothes' ? `/clothes-purchase/${_id}` : `/${kind}/${_id}/purchase`;
}

/** Whether an item page's query and fragment ask for its ticket picker, or come back from a card page. */
export const isBuyingAddress = (address: string): boolean =>
  /[?&](offer|code|presale|order)=|#tickets$/.test(address);

export function playPath({ kind, _id }: { kind: 'program' | 'video'; _id: string }): string {
  return `/${kind}/${_id}/play`;
}

export function previewPath({ kind, _id }: { kind: 'program' | 'video'; _id: string }): string {
  return `/${kind}/${_id}/preview`;
}

/**
 * Whether an address stays on this site. Browsers read a backslash as a slash and drop tabs and
 * line breaks, so `/\host` and `/<tab>/host` would leave it as surely as `//host`.
 */
export function isLocalPath(address: unknown): address is string {
  if (typeof address !== 'string' || !address.startsWith('/') || /[\\\p{Cc}]/u.test(address)) {
    return false;
  }
  // Dot segments can hide a second leading slash: `/.//host`.
  return !address.startsWith('//') && !new URL(address, 'http://site').pathname.startsWith('//');
}
