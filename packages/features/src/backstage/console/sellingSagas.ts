import { t } from '@houselights/contracts/i18n';
import {
  discountTermsOf,
  type DiscountValues,
  type PostageValues,
} from '@houselights/contracts/schemas/offers';
import { priceCents } from '@houselights/contracts/schemas/typed';
import { createAction } from '@reduxjs/toolkit';
import { request } from '../../runtime/store';
import { announce, defineChanges, saveEdit, takeForm, takePress, type Edit } from '../changes';

export const DISCOUNTS = '/api/admin/discounts';
export const POSTAGE = '/api/admin/postage';

type DiscountEdit = Edit<DiscountValues & { id: string | null }>;

export const sellingEvents = {
  discountSubmitted: createAction<DiscountEdit>('console/discountSubmitted'),
  discountEnded: createAction<string>('console/discountEnded'),
  postageSubmitted: createAction<PostageValues>('console/postageSubmitted'),
  postageRemoved: createAction<string>('console/postageRemoved'),
};

function* saveDiscount({ values, startedFrom }: DiscountEdit): Generator {
  const terms = discountTermsOf(values);
  if (values.id) {
    const before = startedFrom && discountTermsOf(startedFrom as DiscountValues);
    yield* saveEdit(`${DISCOUNTS}/${values.id}`, { values: terms, startedFrom: before });
  } else yield* request({ method: 'POST', url: DISCOUNTS, data: terms });
  yield* announce(t('Saved.'));
}

function* endDiscount(id: string): Generator {
  yield* request({ method: 'DELETE', url: `${DISCOUNTS}/${id}` });
  yield* announce();
}

function* savePostage({ country, ships, price }: PostageValues): Generator {
  const data = { cents: ships ? priceCents(price) : null };
  yield* request({ method: 'PUT', url: `${POSTAGE}/${country}`, data });
  yield* announce(t('Saved.'));
}

function* removePostage(country: string): Generator {
  yield* request({ method: 'DELETE', url: `${POSTAGE}/${country}` });
  yield* announce();
}

export const sellingFeature = defineChanges('consoleSelling', function* () {
  yield* takeForm(sellingEvents.discountSubmitted, saveDiscount);
  yield* takePress(sellingEvents.discountEnded, endDiscount, (id) => id);
  yield* takeForm(sellingEvents.postageSubmitted, savePostage);
  yield* takePress(sellingEvents.postageRemoved, removePostage, (country) => country);
});
