import type { AnswerData } from '@houselights/contracts/answers';
import type { HomeShelf, PageValues, Settings, ShelfValues } from '@houselights/contracts/console';
import { useDraft } from '../../accounts/drafts';
import { useData, type Data } from '../backstage';
import { useEditForm, useWorking } from '../changes';
import { useForm, type FormBinding } from '../../runtime/forms';
import {
  sectionDraft,
  SETTINGS,
  SHELVES,
  siteEvents as events,
  siteFeature,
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

function useSection<S extends Section>(section: S): FormBinding<Settings[S]> {
  return {
    ...useEditForm<Settings[S]>(siteFeature, section, (edit) =>
      events.settingsSubmitted({ ...edit, section }),
    ),
    draft: useDraft(sectionDraft(section)),
  };
}

export function useSettings(): Data<Settings> & { [S in Section]: FormBinding<Settings[S]> } & {
  logo: FormBinding<File | null>;
} {
  return {
    ...useData<AnswerData<'settings'>>(SETTINGS),
    branding: useSection('branding'),
    links: useSection('links'),
    plans: useSection('plans'),
    minimums: useSection('minimums'),
    price: useSection('price'),
    logo: useForm(siteFeature, events.logoChosen.type, events.logoChosen),
  };
}
