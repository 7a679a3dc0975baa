import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { Discount, PostageRate } from '@houselights/contracts/offers';
import {
  discountValuesOf,
  NEW_DISCOUNT,
  type DiscountValues,
  type PostageValues,
} from '@houselights/contracts/schemas/offers';
import { useCountries } from '../../accounts/countries';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useChoices, useData, usePaged, type Choices, type Data } from '../backstage';
import { inFormTerms, useEditForm, useWorking } from '../changes';
import type { Queue } from './running';
import { DISCOUNTS, POSTAGE, sellingEvents as events, sellingFeature } from './sellingSagas';

/** The form shows one of the two at a time. */
const TAKES_OFF = ['takes', 'percent', 'amount'];

interface Discounts extends Queue<Discount> {
  save: FormBinding<DiscountValues & { id: string | null }>;
  offers: Choices;
  onEnd(id: string): void;
}

export function useDiscounts(): Discounts {
  const [working, send] = useWorking(sellingFeature);
  const save = useEditForm(sellingFeature, events.discountSubmitted.type, events.discountSubmitted);
  const names = { percent: TAKES_OFF, cents: ['amount'] };
  const submission = inFormTerms(save.submission, names, (current) =>
    discountValuesOf({ ...NEW_DISCOUNT, ...current }),
  );
  return {
    records: usePaged<AnswerRow<'discountPage'>>(DISCOUNTS),
    working,
    save: { ...save, submission },
    offers: useChoices('/api/admin/offers'),
    onEnd: (id) => send(events.discountEnded(id)),
  };
}

interface Postage extends Data<PostageRate[]>, ReturnType<typeof useCountries> {
  working: string[];
  save: FormBinding<PostageValues>;
  onRemove(country: string): void;
}

export function usePostage(): Postage {
  const [working, send] = useWorking(sellingFeature);
  return {
    ...useData<AnswerData<'postageRates'>>(POSTAGE),
    ...useCountries(),
    working,
    save: useForm(sellingFeature, events.postageSubmitted.type, events.postageSubmitted),
    onRemove: (country) => send(events.postageRemoved(country)),
  };
}
