import type { Person } from '@houselights/contracts/console';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { Avatar, Badge, Button, LocalTime } from '../../primitives';

export interface PeopleProps extends Listing<Person>, Working {
  /** Suspends someone, or lifts their suspension. */
  onSuspend: (id: string, suspended: boolean) => void;
}

/** Every account. */
export function People({ records, working, onSuspend }: PeopleProps): ReactNode {
  return (
    <Panel title="People" lead="To refund someone, open their orders.">
      <Records
        records={records}
        find="Search by name or email"
        empty={{ title: 'No accounts yet' }}
      >
        {({ _id, userName, email, avatarColor, role, isArtist, suspended, createdAt }) => (
          <Row
            picture={<Avatar name={userName} color={avatarColor} size={40} />}
            title={userName}
            badges={
              <>
                {role === 'admin' && <Badge tone="info">Admin</Badge>}
                {isArtist && <Badge tone="accent">Artist</Badge>}
                {suspended && <Badge tone="danger">Suspended</Badge>}
              </>
            }
            detail={
              <>
                {email} · joined <LocalTime instant={createdAt} />
              </>
            }
            actions={
              <>
                <Button
                  size="small"
                  variant="ghost"
                  href={`/admin/orders?search=${encodeURIComponent(email)}`}
                >
                  Orders
                </Button>
                {suspended ? (
                  <Button
                    size="small"
                    variant="secondary"
                    busy={working.includes(_id)}
                    onClick={() => onSuspend(_id, false)}
                  >
                    Lift suspension
                  </Button>
                ) : (
                  <ConfirmButton
                    busy={working.includes(_id)}
                    question={`Suspend ${userName}?`}
                    message="They are signed out everywhere and cannot log in. Their plan stops renewing, and their work goes off sale. A show of theirs that is on air ends, and the audiences of coming ones are told. Their balance stays."
                    onConfirm={() => onSuspend(_id, true)}
                  >
                    Suspend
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
