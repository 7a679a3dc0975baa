import { answers, type Answer } from '@houselights/contracts/answers';
import type { HomeShelf } from '@houselights/contracts/console';
import { list, t } from '@houselights/contracts/i18n';
import { shelfSchema } from '@houselights/contracts/schemas/console';
import { KIND_NAMES } from '@houselights/contracts/studio';
import { eq } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { number, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import {
  describePicked,
  inOrderOf,
  homeShelves,
  listShelves,
  shelfTitle,
  type ShelfRow,
} from '../../audience/browse';
import { editFields, mergeEdit, refuse, route, takeTurns, type Route } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';

const PATH = '/api/admin/shelves';
const MAX_SHELVES = 20;
const ONE = {
  url: `${PATH}/:id`,
  access: 'admin',
  staff: ['editor'],
  answer: answers.done,
  params: object({ id: string().required() }),
} as const;

/** Without repeats. An item that the shelf already had may have been deleted since. */
async function checkPicks(tx: Tx, ids: string[], before: string[] = []): Promise<string[]> {
  const added = [...new Set(ids)].filter((id) => !before.includes(id));
  if ((await describePicked(tx, added)).length < added.length) {
    const message = t('One of these items is deleted, or is of a kind that no shelf holds.');
    throw refuse.invalid(message, { itemIds: message });
  }
  return [...new Set(ids)];
}

export function shelfRoutes({ db, events }: Platform): Route[] {
  async function change(
    request: FastifyRequest,
    id: string,
    work: (tx: Tx, shelf: ShelfRow, all: ShelfRow[]) => Promise<unknown>,
  ): Promise<Answer<'done'>> {
    await db.transaction(async (tx) => {
      await takeTurns(tx, 'shelves');
      const all = await listShelves(tx);
      const shelf = all.find((one) => one.id === id);
      if (!shelf) throw refuse.notFound(t('That shelf was not found.'));
      describeAct(request, { subject: shelf.title });
      await work(tx, shelf, all);
      await events.emit(tx, 'publicContentChanged', undefined);
    });
    return {};
  }

  return [
    route({
      method: 'GET',
      url: PATH,
      access: 'admin',
      staff: ['editor'],
      summary: 'The home page’s shelves, in order',
      answer: answers.homeShelves,
      async handler(): Promise<{ data: HomeShelf[] }> {
        const all = await listShelves(db);
        const picks = await describePicked(
          db,
          all.flatMap(({ itemIds }) => itemIds),
        );
        return {
          data: all.map(({ id, position: _, ...values }) => ({
            _id: id,
            ...values,
            title: shelfTitle({ id, title: values.title }),
            items: inOrderOf(values.itemIds, picks),
          })),
        };
      },
    }),
    route({
      method: 'POST',
      url: PATH,
      access: 'admin',
      staff: ['editor'],
      summary: 'Add a home shelf',
      answer: answers.done,
      status: 201,
      body: shelfSchema(),
      async handler({ body, request }) {
        await db.transaction(async (tx) => {
          const all = await listShelves(tx);
          if (all.length >= MAX_SHELVES)
            throw refuse.conflict(
              t(
                '{count, plural, one {The home page holds # shelf at most.} other {The home page holds # shelves at most.}}',
                { count: MAX_SHELVES },
              ),
            );
          await tx.insert(homeShelves).values({
            ...body,
            itemIds: await checkPicks(tx, body.itemIds ?? []),
            id: crypto.randomUUID(),
            position: (all.at(-1)?.position ?? 0) + 1,
          });
          await events.emit(tx, 'publicContentChanged', undefined);
        });
        describeAct(request, { subject: body.title });
        return {};
      },
    }),
    route({
      ...ONE,
      method: 'PUT',
      summary: 'Edit a home shelf',
      body: shelfSchema().shape(editFields),
      handler: ({ params: { id }, body: { startedFrom, ...sent }, request }) =>
        change(request, id, async (tx, shelf) => {
          const had = inOrderOf(shelf.itemIds, await describePicked(tx, shelf.itemIds));
          const words = {
            kind: KIND_NAMES[shelf.kind].many,
            itemIds: had.length > 0 ? list(had.map(({ title }) => title)) : undefined,
          };
          const shown = { ...shelf, title: shelfTitle(shelf) };
          const merged = mergeEdit(shown, sent, startedFrom, { words });
          // A title that was left alone goes on being translated.
          const title = merged.title === shown.title ? shelf.title : merged.title;
          const itemIds = await checkPicks(tx, merged.itemIds ?? shelf.itemIds, shelf.itemIds);
          return tx
            .update(homeShelves)
            .set({ ...merged, title, itemIds })
            .where(eq(homeShelves.id, id));
        }),
    }),
    route({
      ...ONE,
      method: 'DELETE',
      summary: 'Delete a home shelf',
      handler: ({ params: { id }, request }) =>
        change(request, id, (tx) => tx.delete(homeShelves).where(eq(homeShelves.id, id))),
    }),
    route({
      ...ONE,
      method: 'POST',
      url: `${ONE.url}/move`,
      summary: 'Move a home shelf',
      body: object({ by: number().oneOf([-1, 1]).required() }),
      handler: ({ params: { id }, body, request }) =>
        change(request, id, async (tx, shelf, all) => {
          const order = all.filter((other) => other !== shelf);
          order.splice(Math.max(0, all.indexOf(shelf) + body.by), 0, shelf);
          for (const [position, one] of order.entries())
            await tx.update(homeShelves).set({ position }).where(eq(homeShelves.id, one.id));
        }),
    }),
  ];
}
