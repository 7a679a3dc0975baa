import { firstSection, seesSection } from '@houselights/contracts/consoleSections';
import { useUser } from '@houselights/features/session';
import { ConsoleScreen } from '@houselights/ui/console';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { CONSOLE_VIEWS } from '../../views/ConsoleViews';
import { OverviewView } from '../../views/SetUpViews';

export default function ConsolePage(): ReactNode {
  const { section = '', id = '' } = useParams();
  const View = CONSOLE_VIEWS.get(section) ?? OverviewView;
  const current =
    View === OverviewView ? 'overview' : section.replace(/edit|offers|lineup/, 'catalogue');
  const user = useUser();
  const first = firstSection(user);
  if (first && current === 'overview' && !seesSection(user, current))
    return <Navigate to={`/admin/${first}`} replace />;
  return (
    <ConsoleScreen section={current} isAdmin={user?.role === 'admin'} staff={user?.staff}>
      <View key={id} area="admin" id={id} />
    </ConsoleScreen>
  );
}
