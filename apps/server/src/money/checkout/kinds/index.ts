import type { Till } from '../services';
import { donation } from './donation';
import { item } from './item';
import type { Offer, OrderKind, Subject, SubjectOf } from './kind';
import { plan } from './plan';
import { planGift } from './planGift';
import { topUp } from './topUp';

export { NOBODY, type Offer, type OfferLine, type Subject } from './kind';
export { giveItem } from './item';

const KINDS: { [K in Subject['kind']]: OrderKind<SubjectOf<K>> } = {
  item,
  plan,
  planGift,
  donation,
  topUp,
};

export const kindOf = ({ kind }: Pick<Subject, 'kind'>): OrderKind => KINDS[kind];

export const offerFor = (till: Till, userId: string, subject: Subject): Promise<Offer> =>
  kindOf(subject).quote(till, userId, subject);
