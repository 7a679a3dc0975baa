import { chargeable } from '@houselights/contracts/charges';
import { phrase, say, t } from '@houselights/contracts/i18n';
import type { Discount } from '@houselights/contracts/offers';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { eq } from 'drizzle-orm';
import { refuse, type Refused } from '../../platform/http';
import { prepared, type Db, type Slots } from '../../platform/platform';
import { discounts, type DiscountRow } from './tables';
import { countTaken, findHeld, heldOf } from './taken';

export function codeUsedUp(): Refused {
  const message = phrase('That discount code has been used up.');
  return refuse.conflict(message, { discountCode: say(message) });
}

export function stateOf(row: DiscountRow, uses: number, now: Date): Discount['state'] {
  if (row.endsAt && row.endsAt <= now) return 'over';
  if (row.startsAt && row.startsAt > now) return 'notYet';
  return row.maxUses !== null && uses >= row.maxUses ? 'usedUp' : 'running';
}

const readCode = prepared((db, { code }: Slots<{ code: string }>) =>
  db.select().from(discounts).where(eq(discounts.code, code)),
);

/** The discount that a typed code gives on an offer, or the reason why it gives none. */
export async function discountFor(
  db: Db,
  typed: string,
  { offerId, ...buyer }: { offerId: string; userId: string; now: Date },
): Promise<DiscountRow> {
  const [row] = await readCode(db, { code: normalizeCode(typed) });
  if (!row) {
    const message = t('That discount code is not known. Check its spelling.');
    throw refuse.invalid(message, { discountCode: message });
  }
  const refused = (message: string): Refused => refuse.conflict(message, { discountCode: message });
  let uses =
    row.maxUses === null ? 0 : ((await countTaken(db, 'discount', [row.id])).get(row.id) ?? 0);
  if (uses >= (row.maxUses ?? Infinity))
    uses -= heldOf(await findHeld(db, [row.id], buyer), 'discount', row.id);
  const state = stateOf(row, uses, buyer.now);
  if (state === 'over') throw refused(t('That discount code has expired.'));
  if (state === 'notYet') throw refused(t('That discount code cannot be used yet.'));
  if (row.offerIds.length > 0 && !row.offerIds.includes(offerId))
    throw refused(t('That discount code is for something else.'));
  if (state === 'usedUp') throw codeUsedUp();
  return row;
}

/** What it takes off a price. The odd unit goes to the buyer. */
export function centsOff({ percent, cents }: DiscountRow, price: number): number {
  const off = percent === null ? (cents ?? 0) : Math.ceil((price * percent) / 100);
  return price - chargeable(Math.max(0, price - off));
}
