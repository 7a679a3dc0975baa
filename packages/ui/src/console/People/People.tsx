import type { Person } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { isOnStaff, isStaff, type MaybeStaff } from '@houselights/contracts/staff';
import { personPath } from '@houselights/contracts/support';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Avatar, Button, LocalTime } from '../../primitives';
import { rich } from '../../theme';
import { Standing } from './Standing';

const ADMIN: MaybeStaff = { role: 'admin' };

export interface PeopleProps extends Listing<Person>, Working {
  /** Suspends someone, or lifts their suspension. */
  onSuspend: (id: string, suspended: boolean) => void;
  /** Whose console it is, which decides the buttons. An admin’s if left out. */
  viewer?: MaybeStaff | undefined;
}

/** Every account and guest. */
export function People({ records, working, onSuspend, viewer = ADMIN }: PeopleProps): ReactNode {
  const maySuspend = (person: Person): boolean =>
    viewer.role === 'admin' || (isStaff(viewer, 'moderator') && !isOnStaff(person));
  return (
    <Panel title={t('People')} lead={t('Accounts, and guests who gave only an address.')}>
      <Records
        records={records}
        find={t('Search by name or email')}
        empty={{ title: t('No accounts yet') }}
      >
        {(person) => {
          const { _id, userName, email, avatarColor, suspended, createdAt } = person;
          return (
            <Row
              picture={<Avatar name={userName} color={avatarColor} size={40} />}
              title={userName}
              badges={<Standing person={person} />}
              detail={
                <Facts
                  of={[email, rich('joined {date}', { date: <LocalTime instant={createdAt} /> })]}
                />
              }
              actions={
                <>
                  {isStaff(viewer, 'support') && (
                    <Button size="small" variant="ghost" href={personPath(_id)}>
                      {t('Open', { context: 'verb' })}
                    </Button>
                  )}
                  {maySuspend(person) &&
                    (suspended ? (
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
                    ))}
                </>
              }
            />
          );
        }}
      </Records>
    </Panel>
  );
}
