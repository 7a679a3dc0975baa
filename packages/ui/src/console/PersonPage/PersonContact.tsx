import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Row } from '../../backstage/Records/Row';
import { Badge, Button, LocalTime, Text } from '../../primitives';
import { rich } from '../../theme';
import { Part } from './Part';
import type { PartsProps } from './props';

const STATES = {
  queued: () => <Badge>{t('Waiting to be sent')}</Badge>,
  sent: () => <Badge tone="success">{t('Sent')}</Badge>,
  retrying: () => <Badge tone="warning">{t('Being tried again')}</Badge>,
  failed: () => <Badge tone="danger">{t('Failed')}</Badge>,
};

export function PersonContact({
  file,
  working,
  onResend,
  onSendLink,
  onLogOut,
}: PartsProps): ReactNode {
  const { mails, devices, person, may } = file;
  const link = may.help && person.unproved !== 'guest' && (
    <Button size="small" variant="secondary" busy={working.includes('link')} onClick={onSendLink}>
      {person.unproved ? t('Send a confirmation link') : t('Send a password reset link')}
    </Button>
  );
  const logOut = may.help && devices.some(({ current }) => !current) && (
    <ConfirmButton
      busy={working.includes('devices')}
      question={t('Log {userName} out everywhere?', { userName: person.userName })}
      message={t('What they are watching stops, and they must log in again.')}
      onConfirm={onLogOut}
    >
      {t('Log out everywhere')}
    </ConfirmButton>
  );
  return (
    <>
      <Part title={t('Mails')} rows={mails} none={t('None in the last 90 days.')} actions={link}>
        {({ _id, to, subject, state, problem, repeatable, at }) => (
          <Row
            title={subject}
            badges={STATES[state]()}
            detail={<Facts of={[to, <LocalTime instant={at} format="dateTime" />]} />}
            actions={
              may.help &&
              repeatable && (
                <Button
                  size="small"
                  variant="ghost"
                  busy={working.includes(_id)}
                  onClick={() => onResend(_id)}
                >
                  {t('Send again')}
                </Button>
              )
            }
          >
            {problem && (
              <Text variant="small" tone="danger">
                <bdi>{problem}</bdi>
              </Text>
            )}
          </Row>
        )}
      </Part>
      <Part
        title={t('Devices')}
        rows={devices}
        none={t('They are not logged in anywhere.')}
        actions={logOut}
      >
        {({ name, lastSeenAt }) => (
          <Row
            title={name}
            detail={rich('Last seen {date}', {
              date: <LocalTime instant={lastSeenAt} format="dateTime" />,
            })}
          />
        )}
      </Part>
    </>
  );
}
