import type { PageValues, Settings, ShelfValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { PlanValues, ShowDecision } from '@houselights/contracts/membership';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { createAction } from '@reduxjs/toolkit';
import { put } from 'typed-redux-saga';
import { draftDropped } from '../../accounts/drafts';
import type { CallFailed } from '../../runtime/http';
import { request } from '../../runtime/store';
import {
  announce,
  defineChanges,
  fileCall,
  reloadAndAnnounce,
  saveEdit,
  takeForm,
  takePress,
  type Edit,
} from '../changes';

export const SHELVES = '/api/admin/shelves';
export const SETTINGS = '/api/admin/settings';
export const PLANS = '/api/admin/plans';
export const WAITING_SHOWS = '/api/admin/waiting-shows';

export type Section = Exclude<keyof Settings, 'logo' | 'checklist'>;
// eslint-disable-next-line words/no-bare-string -- The key under which a browser keeps the draft.
export const sectionDraft = (section: Section | PlanPeriod): string => `${section} settings`;

export const siteEvents = {
  shelfSubmitted: createAction<Edit<ShelfValues & { id: string | null }>>('console/shelfSubmitted'),
  shelfShiftAsked: createAction<{ id: string; by: -1 | 1 }>('console/shelfShiftAsked'),
  shelfDeletionAsked: createAction<string>('console/shelfDeletionAsked'),
  pageSubmitted: createAction<Edit<PageValues>>('console/pageSubmitted'),
  pageDeletionAsked: createAction<string>('console/pageDeletionAsked'),
  settingsSubmitted: createAction<Edit<object> & { section: Section }>('console/settingsSubmitted'),
  planSubmitted: createAction<Edit<PlanValues> & { period: PlanPeriod }>('console/planSubmitted'),
  showDecided: createAction<ShowDecision & { id: string }>('console/showDecided'),
  /** Null removes it. */
  logoChosen: createAction<File | null>('console/logoChosen'),
};

type Of<Name extends keyof typeof siteEvents> = ReturnType<(typeof siteEvents)[Name]>['payload'];

function* saveShelf({ values: { id, ...values }, startedFrom }: Of<'shelfSubmitted'>): Generator {
  yield* id
    ? saveEdit(`${SHELVES}/${id}`, { values, startedFrom })
    : request({ method: 'POST', url: SHELVES, data: values });
  yield* announce(t('Saved.'));
}

function* shiftShelf({ id, by }: Of<'shelfShiftAsked'>): Generator {
  yield* request({ method: 'POST', url: `${SHELVES}/${id}/move`, data: { by } });
  yield* announce();
}

function* deleteShelf(id: string): Generator {
  yield* request({ method: 'DELETE', url: `${SHELVES}/${id}` });
  yield* announce(t('Deleted.'));
}

function* savePage({ values: { slug, ...values }, startedFrom }: Of<'pageSubmitted'>): Generator {
  yield* saveEdit(`/api/pages/${slug}`, { values, startedFrom });
  yield* announce(t('Saved.'));
}

function* deletePage(slug: string): Generator {
  yield* request({ method: 'DELETE', url: `/api/pages/${slug}` });
  yield* announce(t('Your text is deleted.'));
}

/**
 * The app was started with all but the price, so it starts again to show what was saved.
 * What was typed in the other sections comes back from their drafts.
 */
function* saveSettings({ section, ...edit }: Of<'settingsSubmitted'>): Generator {
  yield* saveEdit(`${SETTINGS}/${section}`, edit);
  yield* put(draftDropped(sectionDraft(section)));
  if (section === 'price') yield* announce(t('Saved.'));
  else yield* reloadAndAnnounce(t('Saved.'));
}

function* savePlan({ period, ...edit }: Of<'planSubmitted'>): Generator {
  yield* saveEdit(`${PLANS}/${period}`, edit);
  yield* put(draftDropped(sectionDraft(period)));
  yield* reloadAndAnnounce(t('Saved.'));
}

function* decideShow({ id, ...data }: Of<'showDecided'>): Generator {
  try {
    yield* request({ method: 'POST', url: `${WAITING_SHOWS}/${id}`, data });
  } catch (error) {
    // It has been edited or decided since the list was read.
    if ((error as CallFailed).status === 409) yield* announce();
    throw error;
  }
  yield* announce(t('The host is told by mail.'));
}

function* setLogo(file: File | null): Generator {
  const url = `${SETTINGS}/logo`;
  yield* request(file ? fileCall('PUT', url, file) : { method: 'DELETE', url });
  yield* reloadAndAnnounce(t('Saved.'));
}

export const siteFeature = defineChanges('consoleSite', function* () {
  yield* takeForm(siteEvents.shelfSubmitted, saveShelf);
  yield* takePress(siteEvents.shelfShiftAsked, shiftShelf, ({ id }) => `move ${id}`);
  yield* takePress(siteEvents.shelfDeletionAsked, deleteShelf, (id) => id);
  yield* takeForm(siteEvents.pageSubmitted, savePage);
  yield* takePress(siteEvents.pageDeletionAsked, deletePage, (slug) => slug);
  yield* takeForm(siteEvents.settingsSubmitted, saveSettings, ({ section }) => section);
  yield* takeForm(siteEvents.planSubmitted, savePlan, ({ period }) => period);
  yield* takeForm(siteEvents.showDecided, decideShow);
  yield* takeForm(siteEvents.logoChosen, setLogo);
});
