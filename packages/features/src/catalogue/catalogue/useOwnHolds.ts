import type { AnswerData } from '@houselights/contracts/answers';
import type { Item } from '@houselights/contracts/catalogue';
import type { Holds } from '@houselights/contracts/checkout';
import { useUser } from '../../accounts/session';
import { useData } from '../../runtime/resources';

const looksShort = (item: Item): boolean =>
  (item.kind === 'program' && item.ticketsLeft === 0) ||
  (item.kind === 'clothes' && item.sizes.some(({ stock }) => stock === 0));

function withHolds<T extends Item>(item: T, { tickets, sizes }: Holds): T {
  if (item.kind === 'program' && item.ticketsLeft === 0) return { ...item, ticketsLeft: tickets };
  if (item.kind !== 'clothes') return item;
  const held = (size: string): number => sizes.filter((one) => one === size).length;
  return {
    ...item,
    sizes: item.sizes.map(({ size, stock }) => ({ size, stock: stock || held(size) })),
  };
}

/** The item as this user can buy it: what their own unfinished checkout holds is not sold out to them. */
export function useOwnHolds<T extends Item | null>(item: T): T {
  const user = useUser();
  const { value } = useData<AnswerData<'holds'>>(
    user && item && looksShort(item) ? `/api/items/${item._id}/holds` : null,
  );
  return item && value.status === 'ready' ? withHolds(item, value.data) : item;
}
