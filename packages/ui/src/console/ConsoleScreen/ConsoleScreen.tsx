import { t } from '@houselights/contracts/i18n';
import {
  Banknote,
  ChartColumn,
  Clapperboard,
  FileText,
  Flag,
  Gift,
  Lock,
  MicVocal,
  Package,
  Rows3,
  ScrollText,
  Settings2,
  Users,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Backstage } from '../../backstage/Backstage/Backstage';
import { Button, EmptyState, Page } from '../../primitives';

const SECTIONS = (
  [
    ['overview', 'Overview', ChartColumn],
    ['catalogue', 'Catalogue', Clapperboard],
    ['shelves', 'Home shelves', Rows3],
    ['pages', 'Pages', FileText],
    ['applications', 'Applications', MicVocal],
    ['reports', 'Reports', Flag],
    ['people', 'People', Users],
    ['orders', 'Orders', Package],
    ['payouts', 'Payouts', Banknote],
    ['codes', 'Codes', Gift],
    ['settings', 'Settings', Settings2],
    ['jobs', 'Failed jobs', Wrench],
    ['audit', 'Audit log', ScrollText],
  ] as const
).map(([id, label, Icon]) => ({
  id,
  label,
  icon: <Icon />,
  href: id === 'overview' ? '/admin' : `/admin/${id}`,
}));

export interface ConsoleScreenProps {
  /** The id of the current section, as in its address. */
  section: string;
  /** Anyone else is turned away. */
  isAdmin: boolean;
  /** The section. */
  children: ReactNode;
}

/** The frame of `/admin`. */
export function ConsoleScreen({ section, isAdmin, children }: ConsoleScreenProps): ReactNode {
  if (!isAdmin) {
    return (
      <Page>
        <EmptyState
          level={1}
          icon={<Lock />}
          title={t('Staff only')}
          message={t('This door is for the site’s admins.')}
          action={<Button href="/">{t('Back to the show')}</Button>}
        />
      </Page>
    );
  }
  return (
    <Backstage name={t('Console')} sections={SECTIONS} current={section}>
      {children}
    </Backstage>
  );
}
