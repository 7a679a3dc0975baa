import type { Purchasable } from '@houselights/contracts/checkout';
import type { TicketTerms } from '@houselights/contracts/tickets';
import { and, inArray, ne } from 'drizzle-orm';
import { items, selectItems } from '../../catalogue/items';
import { spoken, titleOf } from '../../platform/languages';
import type { Db } from '../../platform/platform';
import type { TicketRow } from './tables';

/** Reads the items of all these tickets at once, and gives what describes each. */
export async function termsOf(
  db: Db,
  all: TicketRow[],
): Promise<(ticket: TicketRow) => TicketTerms> {
  const ids = [...new Set(all.flatMap(({ itemIds }) => itemIds))];
  const where = and(inArray(items.id, ids), ne(items.status, 'draft'));
  const found = (await selectItems(db, { where }, { page: 1, limit: ids.length })) as Purchasable[];
  return (ticket) => ({
    title: spoken(titleOf(ticket)),
    items: ticket.itemIds.flatMap((id) => found.find(({ _id }) => _id === id) ?? []),
    months: ticket.months,
    accessHours: ticket.accessHours,
  });
}

/** Whether nothing is left that it could open. */
export const isOff = ({ items: opened, months }: TicketTerms): boolean =>
  months === null &&
  opened.every((item) => item.kind === 'program' && ['cancelled', 'ended'].includes(item.state));
