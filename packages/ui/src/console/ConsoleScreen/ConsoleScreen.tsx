import { seesSection } from '@houselights/contracts/consoleSections';
import { phrase, say, t } from '@houselights/contracts/i18n';
import type { StaffRole } from '@houselights/contracts/staff';
import {
  BadgePercent,
  Banknote,
  ChartColumn,
  Clapperboard,
  FileText,
  Flag,
  Gem,
  Gift,
  Handshake,
  Landmark,
  Languages,
  ListChecks,
  Lock,
  Mail,
  MicVocal,
  Package,
  Palette,
  RadioTower,
  ReceiptText,
  Rows3,
  ScrollText,
  Settings2,
  Signpost,
  Truck,
  Users,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Backstage } from '../../backstage/Backstage/Backstage';
import { Button, EmptyState, Page } from '../../primitives';

const SECTIONS = (
  [
    ['overview', phrase('Overview'), ChartColumn],
    ['catalogue', phrase('Catalogue'), Clapperboard],
    ['stages', phrase('Stages'), RadioTower],
    ['shelves', phrase('Home shelves'), Rows3],
    ['navigation', phrase('Navigation'), Signpost],
    ['pages', phrase('Pages'), FileText],
    ['newsletter', phrase('Newsletter'), Mail],
    ['artists', phrase('Artists'), Handshake],
    ['applications', phrase('Applications'), MicVocal],
    ['reports', phrase('Reports'), Flag],
    ['people', phrase('People'), Users],
    ['orders', phrase('Orders'), Package],
    ['invoices', phrase('Invoices'), ReceiptText],
    ['tax', phrase('Tax'), Landmark],
    ['payouts', phrase('Payouts'), Banknote],
    ['discounts', phrase('Discounts'), BadgePercent],
    ['postage', phrase('Postage'), Truck],
    ['codes', phrase('Codes'), Gift],
    ['plans', phrase('Plans'), Gem],
    ['brand', phrase('Branding'), Palette],
    ['settings', phrase('Settings'), Settings2],
    ['languages', phrase('Languages'), Languages],
    ['checklist', phrase('Checklist'), ListChecks],
    ['jobs', phrase('Failed jobs'), Wrench],
    ['audit', phrase('Audit log'), ScrollText],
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
  /** An admin sees every section. */
  isAdmin: boolean;
  /** The roles of someone who is no admin. With none, they are turned away. */
  staff?: StaffRole[] | undefined;
  /** The section. */
  children: ReactNode;
}

/** The frame of `/admin`. */
export function ConsoleScreen({
  section,
  isAdmin,
  staff,
  children,
}: ConsoleScreenProps): ReactNode {
  const who = { role: isAdmin ? 'admin' : 'user', staff } as const;
  const sections = SECTIONS.filter(({ id }) => seesSection(who, id));
  if (sections.length === 0) {
    return (
      <Page>
        <EmptyState
          level={1}
          icon={<Lock />}
          title={t('Staff only')}
          message={t('This door is for the site’s admins and staff.')}
          action={<Button href="/">{t('Back to the show')}</Button>}
        />
      </Page>
    );
  }
  return (
    <Backstage
      name={t('Console')}
      sections={sections.map((one) => ({ ...one, label: say(one.label) }))}
      current={section}
    >
      {seesSection(who, section) ? (
        children
      ) : (
        <EmptyState
          level={1}
          icon={<Lock />}
          title={t('This is not part of your role.')}
          message={t('An admin can give you another role.')}
        />
      )}
    </Backstage>
  );
}
