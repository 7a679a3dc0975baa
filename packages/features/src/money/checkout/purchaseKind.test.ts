import { purchasePath } from '@houselights/contracts/paths';
import { expect, test } from '@jest/globals';
import { purchaseKindAt } from './purchaseKind';

test.each(['program', 'video', 'channel', 'venue', 'clothes'] as const)(
  'the address of a purchase tells its kind: %s',
  (kind) => {
    const address = `${purchasePath({ kind, _id: 'a-b' })}?order=c-d`;
    expect([address, address.toUpperCase()].map(purchaseKindAt)).toEqual([kind, kind]);
  },
);
