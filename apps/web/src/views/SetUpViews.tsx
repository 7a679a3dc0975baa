import { seesSection } from '@houselights/contracts/consoleSections';
import {
  useBranding,
  useChecklist,
  useNavigationEditor,
  useOverview,
  useShelfCandidates,
  useShelves,
} from '@houselights/features/console';
import { useUser } from '@houselights/features/session';
import { Branding, Checklist, NavigationEditor, Overview, Shelves } from '@houselights/ui/console';
import type { ReactNode } from 'react';

export const BrandView = (): ReactNode => <Branding {...useBranding()} />;
export const NavigationView = (): ReactNode => <NavigationEditor {...useNavigationEditor()} />;
export const ChecklistView = (): ReactNode => <Checklist {...useChecklist()} />;
export const ShelvesView = (): ReactNode => (
  <Shelves {...useShelves()} candidates={useShelfCandidates()} />
);

const BriefChecklist = (): ReactNode => <Checklist brief {...useChecklist(true)} />;

export function OverviewView(): ReactNode {
  const user = useUser();
  return (
    <Overview
      {...useOverview()}
      opens={(section) => seesSection(user, section)}
      checklist={user?.role === 'admin' && <BriefChecklist />}
    />
  );
}
