import { t } from '@houselights/contracts/i18n';
import { grantSchema } from '@houselights/contracts/schemas/support';
import type { PersonAccess as Access } from '@houselights/contracts/support';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { ChooseField } from '../../backstage/Records/ChooseField';
import { Facts } from '../../backstage/Records/Facts';
import { Row } from '../../backstage/Records/Row';
import { Badge, Button, LocalTime } from '../../primitives';
import { rich } from '../../theme';
import { Part } from './Part';
import type { PartsProps } from './props';

const SOURCES = {
  order: () => t('Bought'),
  gift: () => t('A gift'),
  guestList: () => t('Guest list'),
  code: () => t('From a code'),
  staff: () => t('Given by the staff'),
};

const OBSTACLES = {
  runOut: () => t('Run out'),
  takenDown: () => t('Taken down'),
  cancelled: () => t('Cancelled'),
};

const TICKETS = {
  held: () => <Badge tone="success">{t('Theirs')}</Badge>,
  waiting: () => <Badge tone="warning">{t('Not claimed yet')}</Badge>,
  unsent: () => <Badge tone="warning">{t('Still to send')}</Badge>,
  sent: () => <Badge>{t('Sent, and not claimed yet')}</Badge>,
  given: () => <Badge>{t('Claimed by someone else')}</Badge>,
  withdrawn: () => <Badge>{t('Taken back')}</Badge>,
};

function term({ hours, endsAt }: Access): ReactNode {
  if (endsAt)
    return rich('until {date}', { date: <LocalTime instant={endsAt} format="dateTime" /> });
  return hours && t('{hours, plural, one {# hour} other {# hours}}, not begun yet', { hours });
}

export function PersonAccess({
  file,
  working,
  grant,
  grantable,
  onRemoveAccess,
}: PartsProps): ReactNode {
  const [giving, setGiving] = useState(false);
  const { access, tickets, person, may } = file;
  const give = may.help && person.unproved !== 'unconfirmed' && (
    <Button size="small" variant="secondary" icon={<KeyRound />} onClick={() => setGiving(true)}>
      {t('Give access')}
    </Button>
  );
  return (
    <>
      <Part
        title={t('Access')}
        rows={access}
        none={t('Nothing has been bought or given.')}
        actions={give}
      >
        {(way) => (
          <Row
            title={way.title}
            badges={way.obstacle && <Badge tone="danger">{OBSTACLES[way.obstacle]()}</Badge>}
            detail={
              <Facts
                of={[SOURCES[way.source](), <LocalTime instant={way.grantedAt} />, term(way)]}
              />
            }
            actions={
              may.help && (
                <ConfirmButton
                  variant="ghost"
                  busy={working.includes(way._id)}
                  question={t('Remove access to “{title}”?', { title: way.title })}
                  message={t(
                    'Nothing is refunded. To give their money back too, refund the order instead.',
                  )}
                  onConfirm={() => onRemoveAccess(way._id)}
                >
                  {t('Remove')}
                </ConfirmButton>
              )
            }
          />
        )}
      </Part>
      <Part
        title={t('Tickets')}
        rows={tickets}
        none={t('They hold no ticket, and none waits for them.')}
      >
        {({ title, state, email, createdAt }) => (
          <Row
            title={title}
            badges={TICKETS[state]()}
            detail={<Facts of={[<LocalTime instant={createdAt} />, email]} />}
          />
        )}
      </Part>
      {giving && (
        <FormDialog
          {...grant}
          icon={<KeyRound />}
          title={t('Give access')}
          message={t(
            'It is theirs for good, and they are told by mail. It takes no seat, and nobody is paid.',
          )}
          schema={grantSchema()}
          initialValues={{ itemIds: [] as string[] }}
          submitLabel={t('Give access')}
          onClose={() => setGiving(false)}
        >
          <ChooseField
            name="itemIds"
            label={t('What to give')}
            find={t('Search by title')}
            choices={grantable}
          />
        </FormDialog>
      )}
    </>
  );
}
