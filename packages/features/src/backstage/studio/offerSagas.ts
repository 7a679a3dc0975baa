import { t } from '@houselights/contracts/i18n';
import { offerTermsOf, type OfferValues } from '@houselights/contracts/schemas/offers';
import { createAction } from '@reduxjs/toolkit';
import { randomId, request } from '../../runtime/store';
import { announce, defineChanges, saveEdit, takeForm, takePress, type Edit } from '../changes';

export type OfferEdit = Edit<OfferValues & { id: string | null }> & { itemId: string };

export const offerEvents = {
  offerSubmitted: createAction<OfferEdit>('studio/offerSubmitted'),
  offerDeleted: createAction<string>('studio/offerDeleted'),
};

export const offersFeature = defineChanges('studioOffers', function* () {
  // The same offer, sent again after its answer was lost, goes under the same key and is made once.
  const keys = new Map<string, string>();

  function* saveOffer({ itemId, values, startedFrom }: OfferEdit): Generator {
    const terms = offerTermsOf(values);
    if (values.id) {
      const before = startedFrom && offerTermsOf(startedFrom as OfferValues);
      yield* saveEdit(`/api/offers/${values.id}`, { values: terms, startedFrom: before });
    } else {
      const [url, data] = [`/api/items/${itemId}/offers`, { ...terms, itemIds: values.itemIds }];
      const sent = JSON.stringify([url, data]);
      const key = keys.get(sent) ?? randomId();
      keys.set(sent, key);
      yield* request({ method: 'POST', url, data, headers: { 'Idempotency-Key': key } });
      keys.delete(sent);
    }
    yield* announce(t('Saved.'));
  }

  function* deleteOffer(id: string): Generator {
    yield* request({ method: 'DELETE', url: `/api/offers/${id}` });
    yield* announce(t('Deleted.'));
  }

  yield* takeForm(offerEvents.offerSubmitted, saveOffer);
  yield* takePress(offerEvents.offerDeleted, deleteOffer, (id) => id);
});
