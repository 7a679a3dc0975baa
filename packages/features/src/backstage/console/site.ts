import type { AnswerData } from '@houselights/contracts/answers';
import type { HomeShelf, PageValues, Settings, ShelfValues } from '@houselights/contracts/console';
import type {
  EditablePlan,
  PlanValues,
  ShowDecision,
  WaitingShow,
} from '@houselights/contracts/membership';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { useDraft } from '../../accounts/drafts';
import { useData, type Data } from '../backstage';
import { useEditForm, useWorking } from '../changes';
import { useForm, type FormBinding } from '../../runtime/forms';
import {
  PLANS,
  sectionDraft,
  SETTINGS,
  SHELVES,
  siteEvents as events,
  siteFeature,
  WAITING_SHOWS,
  type Section,
} from './siteSagas';

interface Shelves extends Data<HomeShelf[]> {
  working: string[];
  save: FormBinding<ShelfValues & { id: string | null }>;
  onShift(id: string, by: -1 | 1): void;
  onDelete(id: string): void;
}

export function useShelves(): Shelves {
  const [working, send] = useWorking(siteFeature);
  return {
    ...useData<AnswerData<'homeShelves'>>(SHELVES),
    working,
    save: useEditForm(siteFeature, events.shelfSubmitted.type, events.shelfSubmitted),
    onShift: (id, by) => send(events.shelfShiftAsked({ id, by })),
    onDelete: (id) => send(events.shelfDeletionAsked(id)),
  };
}

export function usePages(): Data<PageValues[]> & {
  working: string[];
  save: FormBinding<PageValues>;
  onDelete(slug: string): void;
} {
  const [working, send] = useWorking(siteFeature);
  return {
    ...useData<AnswerData<'editablePages'>>('/api/admin/pages'),
    working,
    save: {
      ...useEditForm(siteFeature, events.pageSubmitted.type, events.pageSubmitted),
      draft: useDraft('pages'),
    },
    onDelete: (slug) => send(events.pageDeletionAsked(slug)),
  };
}

type Form<S extends Section> = FormBinding<Required<Settings>[S]>;

export function useSection<S extends Section>(section: S): Form<S> {
  return {
    ...useEditForm<Required<Settings>[S]>(siteFeature, section, (edit) =>
      events.settingsSubmitted({ ...edit, section }),
    ),
    draft: useDraft(sectionDraft(section)),
  };
}

export function useSettings(): Data<Settings> & {
  [S in Exclude<Section, 'navigation'>]: Form<S>;
} & {
  logo: FormBinding<File | null>;
} {
  return {
    ...useData<AnswerData<'settings'>>(SETTINGS),
    branding: useSection('branding'),
    links: useSection('links'),
    plans: useSection('plans'),
    minimums: useSection('minimums'),
    price: useSection('price'),
    hosting: useSection('hosting'),
    consent: useSection('consent'),
    logo: useForm(siteFeature, events.logoChosen.type, events.logoChosen),
  };
}

function usePlanForm(period: PlanPeriod): FormBinding<PlanValues> {
  return {
    ...useEditForm<PlanValues>(siteFeature, period, (edit) =>
      events.planSubmitted({ ...edit, period }),
    ),
    draft: useDraft(sectionDraft(period)),
  };
}

/* eslint-disable words/no-bare-string -- Periods are ids. */
export function usePlanSettings(): Data<EditablePlan[]> & {
  forms: Record<PlanPeriod, FormBinding<PlanValues>>;
} {
  return {
    ...useData<AnswerData<'editablePlans'>>(PLANS),
    forms: {
      Month: usePlanForm('Month'),
      Season: usePlanForm('Season'),
      Year: usePlanForm('Year'),
    },
  };
}

/* eslint-enable words/no-bare-string */

export function useWaitingShows(): Data<WaitingShow[]> & {
  decision: FormBinding<ShowDecision & { id: string }>;
} {
  return {
    ...useData<AnswerData<'waitingShows'>>(WAITING_SHOWS),
    decision: useForm(siteFeature, events.showDecided.type, events.showDecided),
  };
}
