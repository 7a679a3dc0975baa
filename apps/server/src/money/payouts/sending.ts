/** Sends what has been booked, exactly once. */
import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { ProcessorRefusal, type ConnectGateway } from '../cards';
import { bookFailed, bookForgotten, bookReversal, bookSent } from './books';
import { HOUR_MS, type Payer } from './settings';
import { cardTransfers, type TransferRow } from './tables';
import { tellOperator } from './telling';

/** Longer than a sending can take with all its retries. After a crash or silence, also the wait for the next try. */
const TAKEN_MS = 600_000;

/** Books what the processor has made, and says whether that settles this transfer. */
async function foundOut(payer: Payer, gateway: ConnectGateway, row: TransferRow): Promise<boolean> {
  const { db } = payer;
  const made = await gateway.transfersTo(row.accountId);
  const own = await db.select().from(cardTransfers).where(eq(cardTransfers.userId, row.userId));
  const known = new Map(own.map((one) => [one.id, one]));
  const lacking = made.filter(({ key }) => known.get(key)?.status !== 'sent');
  if (lacking.length === 0) return false;
  await db.transaction(async (tx) => {
    // Its amount was worked out from books that were wrong.
    if (!lacking.some(({ key }) => key === row.id)) await bookFailed(tx, payer, row, 'books', null);
    for (const sent of lacking) {
      const booked = known.get(sent.key);
      if (booked) await bookSent(tx, payer, booked, sent.reference);
      else await bookForgotten(tx, payer, row, sent);
      await bookReversal(tx, payer, sent);
    }
  });
  return true;
}

async function send(payer: Payer, gateway: ConnectGateway, row: TransferRow): Promise<void> {
  const { db } = payer;
  if (await foundOut(payer, gateway, row)) return;
  try {
    const { id: key, accountId, cents } = row;
    const reference = await gateway.transfer({ key, accountId, cents });
    await db.transaction((tx) => bookSent(tx, payer, row, reference));
  } catch (error) {
    if (!(error instanceof ProcessorRefusal)) throw error;
    // The refusal may have answered a repeat, of a request that did go through.
    if (await foundOut(payer, gateway, row)) return;
    await db.transaction((tx) => bookFailed(tx, payer, row, error.problem, error.message));
  }
}

/** Does nothing while another process has it. Whatever leaves the outcome unknown leaves it `sending`. */
export async function sendTransfer(payer: Payer, id: string): Promise<void> {
  const { db, cards, log, now } = payer;
  if (!cards) return;
  const open = and(eq(cardTransfers.id, id), eq(cardTransfers.status, 'sending'));
  const [row] = await db
    .update(cardTransfers)
    .set({ takenUntil: new Date(now().getTime() + TAKEN_MS) })
    .where(and(open, or(isNull(cardTransfers.takenUntil), lte(cardTransfers.takenUntil, now()))))
    .returning();
  if (!row) return;
  try {
    await send(payer, cards.connect, row);
  } catch (err) {
    log.warn({ err, transferId: id }, 'A transfer is not confirmed yet');
    const detail = err instanceof Error ? err.message : null;
    await db.update(cardTransfers).set({ problem: 'unanswered', detail }).where(open);
    if (now().getTime() - row.createdAt.getTime() >= HOUR_MS)
      await db.transaction((tx) => tellOperator(tx, payer, 'unanswered'));
  }
}
