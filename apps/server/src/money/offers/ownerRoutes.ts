import { answers } from '@houselights/contracts/answers';
import type { ManagedOffer } from '@houselights/contracts/offers';
import { describeAct } from '../../catalogue/audit';
import { editFields, idParams, route, searchQuery, type Route } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { keyOf } from '../attempts';
import { addOffer, editOffer, findOwnItem, removeOffer } from './editing';
import { findPriced } from './finding';
import { forOwner, managesAll } from './reading';
import { findOffer, offerNotFound, offersOf, titleOfOffer, type OfferRecord } from './records';
import { newOfferRequest, offerRequest } from './requests';

/** A host need not be an artist, so these are for any user, of what they manage. */
export function ownerRoutes({ db, events, now }: Platform): Route[] {
  const change = <T>(work: (tx: Tx) => Promise<T>): Promise<T> =>
    db.transaction(async (tx) => {
      const result = await work(tx);
      await events.emit(tx, 'publicContentChanged', undefined);
      return result;
    });

  async function getOffer(id: string): Promise<OfferRecord> {
    const offer = await findOffer(db, id);
    if (!offer) throw offerNotFound();
    return offer;
  }

  const shown = async (offer: OfferRecord): Promise<{ data: ManagedOffer }> => ({
    data: (await forOwner(db, [offer], now()))[0] as ManagedOffer,
  });

  return [
    route({
      method: 'GET',
      url: '/api/studio/items/:id/offers',
      access: 'user',
      summary: 'An item’s offers as their owner sees them, with what each has sold',
      answer: answers.managedOffers,
      params: idParams,
      async handler({ caller, params }) {
        const all = await offersOf(db, await findOwnItem(db, caller, params.id));
        const own = all.filter((offer) => managesAll(caller, offer));
        return { data: await forOwner(db, own, now()) };
      },
    }),
    route({
      method: 'GET',
      url: '/api/studio/priced',
      access: 'user',
      summary: 'The items that the caller could put in a pass',
      answer: answers.namedOffers,
      query: searchQuery.pick(['search']),
      handler: async ({ caller, query }) => ({ data: await findPriced(db, caller, query.search) }),
    }),
    route({
      method: 'POST',
      url: '/api/items/:id/offers',
      access: 'user',
      summary: 'Add a tier or a pass',
      answer: answers.managedOffer,
      status: 201,
      note: 'With other `itemIds`, all of which the caller must manage, it is a pass. An `Idempotency-Key` header makes it safe to repeat.',
      params: idParams,
      body: newOfferRequest,
      async handler({ caller, params, body, request }) {
        const key = keyOf(request);
        const offer = await getOffer(
          await change((tx) => addOffer(tx, caller, params.id, body, key)),
        );
        describeAct(request, { subject: titleOfOffer(offer) });
        return shown(offer);
      },
    }),
    route({
      method: 'PUT',
      url: '/api/offers/:id',
      access: 'user',
      summary: 'Edit an offer',
      answer: answers.managedOffer,
      note: 'Fields that are left out stay. An item’s id names its default offer, whose price is set on the item.',
      params: idParams,
      body: offerRequest.shape(editFields),
      async handler({ caller, params, body, request }) {
        await change((tx) => editOffer(tx, caller, params.id, body));
        const offer = await getOffer(params.id);
        describeAct(request, { subject: titleOfOffer(offer) });
        return shown(offer);
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/offers/:id',
      access: 'user',
      summary: 'Delete an offer',
      answer: answers.done,
      note: 'Those who bought it keep it.',
      params: idParams,
      async handler({ caller, params, request }) {
        describeAct(request, { subject: titleOfOffer(await getOffer(params.id)) });
        await change((tx) => removeOffer(tx, caller, params.id));
        return {};
      },
    }),
  ];
}
