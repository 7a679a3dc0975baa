/** The sections in which a new site is made the operator's own. */
import type { AnswerData } from '@houselights/contracts/answers';
import type { ItemKind } from '@houselights/contracts/catalogue';
import type { ChecklistStep, Progress } from '@houselights/contracts/checklist';
import type { PageValues, Settings } from '@houselights/contracts/console';
import { standardNavigation } from '@houselights/contracts/navigation';
import type { Navigation } from '@houselights/contracts/site';
import type { ItemSummary, Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import type { FormBinding } from '../../runtime/forms';
import { addressOf } from '../../runtime/http';
import { useActs, useData, type Data } from '../backstage';
import { useItemSearch } from '../studio';
import { useSection } from './site';
import { SETTINGS } from './siteSagas';

interface Checklist extends Data<Progress> {
  checks: Data<ChecklistStep[]>;
  hiding: boolean;
  onHide(hidden: boolean): void;
}

/** With `brief`, for the overview, the slow checks are run only if it will show them. */
export function useChecklist(brief = false): Checklist {
  const progress = useData<AnswerData<'checklist'>>('/api/admin/checklist');
  const wanted = !brief || (progress.value.status === 'ready' && progress.value.data.onOverview);
  const { working, run } = useActs();
  // Each round has an address of its own, so that the last one's findings give way while it runs.
  const [round, setRound] = useState(0);
  const url = addressOf({ url: '/api/admin/checks', params: { round: round || null } });
  const { value } = useData<AnswerData<'checks'>>(wanted ? url : null);
  return {
    ...progress,
    checks: { value, onRetry: () => setRound(round + 1) },
    hiding: working.includes('checklist'),
    onHide: (hidden) =>
      run('checklist', { call: { method: 'PUT', url: `${SETTINGS}/checklist`, data: { hidden } } }),
  };
}

function useSaved<T>(pick: (settings: Settings) => T): Data<T> {
  const { value, onRetry } = useData<AnswerData<'settings'>>(SETTINGS);
  return {
    value: value.status === 'ready' ? { ...value, data: pick(value.data) } : value,
    onRetry,
  };
}

type Editor<T> = Data<T> & { save: FormBinding<T> };

export function useBranding(): Editor<Settings['branding']> {
  return { ...useSaved(({ branding }) => branding), save: useSection('branding') };
}

export function useNavigationEditor(): Editor<Navigation> & { pages: PageValues[] } {
  const pages = useData<AnswerData<'editablePages'>>('/api/admin/pages').value;
  return {
    ...useSaved(({ navigation }) => navigation ?? standardNavigation({})),
    save: useSection('navigation'),
    pages: pages.status === 'ready' ? pages.data : [],
  };
}

/** What can be picked for a shelf, one kind at a time. */
export function useShelfCandidates(): Paged<ItemSummary> & {
  kind: ItemKind;
  onKind(kind: ItemKind): void;
} {
  const [kind, onKind] = useState<ItemKind>('video');
  return { ...useItemSearch(kind), kind, onKind };
}
