import type { AnswerData } from '@houselights/contracts/answers';
import type { ManagedOffer } from '@houselights/contracts/offers';
import { NEW_OFFER, offerValuesOf, type OfferValues } from '@houselights/contracts/schemas/offers';
import type { FormBinding } from '../../runtime/forms';
import { useChoices, useData, type Choices, type Data } from '../backstage';
import { inFormTerms, useEditForm, useWorking, type Edit } from '../changes';
import { offerEvents as events, offersFeature } from './offerSagas';

type Values = OfferValues & { id: string | null };

interface Offers extends Data<ManagedOffer[]> {
  working: string[];
  save: FormBinding<Values>;
  candidates: Choices;
  onDelete(id: string): void;
}

/** An item's tiers and passes, for whoever manages it. */
export function useItemOffers(itemId: string): Offers {
  const [working, send] = useWorking(offersFeature);
  const save = useEditForm(offersFeature, events.offerSubmitted.type, (edit: Edit<Values>) =>
    events.offerSubmitted({ ...edit, itemId }),
  );
  const submission = inFormTerms(save.submission, { priceCents: ['price'] }, (current) =>
    offerValuesOf({ ...NEW_OFFER, ...current }),
  );
  return {
    ...useData<AnswerData<'managedOffers'>>(`/api/studio/items/${itemId}/offers`),
    working,
    save: { ...save, submission },
    candidates: useChoices('/api/studio/priced'),
    onDelete: (id) => send(events.offerDeleted(id)),
  };
}
