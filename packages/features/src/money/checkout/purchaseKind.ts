import type { PurchasableKind } from '@houselights/contracts/paths';

/** What a purchase page sells. Its address begins with the kind, in any case: `/video/…`, `/clothes-purchase/…`. */
export function purchaseKindAt(address: string): PurchasableKind {
  return address.toLowerCase().split(/[/-]/)[1] as PurchasableKind;
}
