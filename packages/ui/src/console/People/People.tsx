import type { Person } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Avatar, Badge, Button, LocalTime } from '../../primitives';
import { rich } from '../../theme';

export interface PeopleProps extends Listing<Person>, Working {
  /** Suspends someone, or lifts their suspension. */
  onSuspend: (id: string, suspended: boolean) => void;
}

/** Every account. */
export function People({ records, working, onSuspend }: PeopleProps): ReactNode {
  return (
    <Panel title={t('People')} lead={t('To refund someone, open their orders.')}>
      <Records
        records={records}
        find={t('Search by name or email')}
        empty={{ title: t('No accounts yet') }}
      >
        {({ _id, userName, email, avatarColor, role, isArtist, suspended, createdAt }) => (
          <Row
            picture={<Avatar name={userName} color={avatarColor} size={40} />}
            title={userName}
            badges={
              <>
                {role === 'admin' && <Badge tone="info">{t('Admin')}</Badge>}
                {isArtist && <Badge tone="accent">{t('Artist')}</Badge>}
                {suspended && <Badge tone="danger">{t('Suspended')}</Badge>}
              </>
            }
            detail={
              <Facts
                of={[email, rich('joined {date}', { date: <LocalTime instant={createdAt} /> })]}
              />
            }
            actions={
              <>
                <Button
                  size="small"
                  variant="ghost"
                  href={`/admin/orders?search=${encodeURIComponent(email)}`}
                >
                  {t('Orders')}
                </Button>
                {suspended ? (
                  <Button
                    size="small"
                    variant="secondary"
                    busy={working.includes(_id)}
                    onClick={() => onSuspend(_id, false)}
                  >
                    {t('Lift suspension')}
                  </Button>
                ) : (
                  <ConfirmButton
                    busy={working.includes(_id)}
                    question={t('Suspend {userName}?', { userName })}
                    message={t(
                      'They are signed out everywhere and cannot log in. Their plan stops renewing, and their work goes off sale. A show of theirs that is on air ends, and the audiences of coming ones are told. Their balance stays.',
                    )}
                    onConfirm={() => onSuspend(_id, true)}
                  >
                    {t('Suspend')}
                  </ConfirmButton>
                )}
              </>
            }
          />
        )}
      </Records>
    </Panel>
  );
}
