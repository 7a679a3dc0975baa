import type { EditablePlan, PlanValues, WaitingShow } from '../membership';
import { image, price } from './items';
import { data, flag, instant, list, model, nullable, text, whole } from './kit';
import { planPeriod } from './parts';

export const editablePlans = data(
  list(
    model<EditablePlan>('EditablePlan', {
      period: planPeriod,
      values: model<PlanValues>('PlanValues', {
        name: text,
        price: text,
        months: text,
        trialDays: text,
        retired: flag,
        mayHost: flag,
      }),
      members: whole,
      onEarlierTerms: whole,
    }),
  ),
);

export const waitingShows = data(
  list(
    model<WaitingShow>('WaitingShow', {
      _id: text,
      title: text,
      description: text,
      artwork: nullable(image),
      host: nullable(text),
      startsAt: instant,
      isInstant: flag,
      isPrivate: flag,
      price: nullable(price),
      version: text,
    }),
  ),
);
