import { useSession } from '@houselights/features/session';
import { ConsoleScreen } from '@houselights/ui/console';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CONSOLE_VIEWS, OverviewView } from '../../views/ConsoleViews';

export default function ConsolePage(): ReactNode {
  const { section = '', id = '' } = useParams();
  const View = CONSOLE_VIEWS.get(section) ?? OverviewView;
  const current = View === OverviewView ? 'overview' : section.replace(/edit|offers/, 'catalogue');
  return (
    <ConsoleScreen section={current} isAdmin={useSession().user?.role === 'admin'}>
      <View key={id} area="admin" id={id} />
    </ConsoleScreen>
  );
}
