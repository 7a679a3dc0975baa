import type { Device } from '@houselights/contracts/accounts';
import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { Monitor, Smartphone, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button, Link, LocalTime, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';

const ICONS = { browser: <Monitor />, phone: <Smartphone />, tv: <Tv /> };

export interface DevicesSectionProps {
  /** Everywhere the account is logged in. */
  devices: Loadable<Device[]>;
  /** Fetches them again. */
  onRetry: () => void;
  /** Logs one out. */
  onRevoke: (id: string) => void;
  /** The device being logged out. */
  revokingId?: string | null;
}

/** The signed-in browsers, TVs and headsets, on `/user/user-info`. */
export function DevicesSection({
  devices,
  onRetry,
  onRevoke,
  revokingId,
}: DevicesSectionProps): ReactNode {
  return (
    <AccountSection
      title={t('Devices')}
      lead={t('Log out any that you don’t recognise, then change your password.')}
    >
      <Loaded value={devices} skeleton={[48, 48]} onRetry={onRetry}>
        {(list) =>
          list.map(({ _id, name, kind, current, lastSeenAt }) => (
            <SettingRow
              key={_id}
              icon={ICONS[kind]}
              title={name}
              detail={rich('Last active {when}', {
                when: <LocalTime instant={lastSeenAt} format="relative" />,
              })}
            >
              {current ? (
                <Badge tone="success">{t('This device')}</Badge>
              ) : (
                <Button
                  variant="secondary"
                  size="small"
                  aria-label={t('Log out {device}', { device: name })}
                  busy={revokingId === _id}
                  onClick={() => onRevoke(_id)}
                >
                  {t('Log out')}
                </Button>
              )}
            </SettingRow>
          ))
        }
      </Loaded>
      <Text variant="small">
        <Link href="/check-qr">{t('Connect a TV or headset')}</Link>
      </Text>
    </AccountSection>
  );
}
