import type { Person } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { roleName } from '@houselights/contracts/support';
import type { ReactNode } from 'react';
import { Badge } from '../../primitives';

/** What kind of account it is, and anything that keeps it out. */
export function Standing({ person }: { person: Person }): ReactNode {
  const { role, staff = [], isArtist, unproved, suspended } = person;
  return (
    <>
      {role === 'admin' && <Badge tone="info">{t('Admin')}</Badge>}
      {staff.map((one) => (
        <Badge key={one} tone="info">
          {roleName(one)}
        </Badge>
      ))}
      {isArtist && <Badge tone="accent">{t('Artist')}</Badge>}
      {unproved === 'guest' && <Badge>{t('Guest')}</Badge>}
      {unproved === 'unconfirmed' && <Badge tone="warning">{t('Not confirmed')}</Badge>}
      {suspended && <Badge tone="danger">{t('Suspended')}</Badge>}
    </>
  );
}
