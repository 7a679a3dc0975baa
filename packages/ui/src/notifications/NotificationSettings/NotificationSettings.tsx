import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { NOTIFICATION_KINDS, NOTIFICATION_WAYS } from '@houselights/contracts/notifications';
import type {
  NotificationChoice,
  NotificationChoices,
  PushState,
} from '@houselights/contracts/notifications';
import { styled } from '@mui/material/styles';
import { BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Checkbox } from '../../forms/CheckboxField/CheckboxField';
import { Button, FailedState, Notice, Skeleton, Stack, Text } from '../../primitives';

const Group = styled('fieldset')({
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  '& legend': { padding: 0, marginBottom: 12 },
  '& > div': { display: 'flex', flexWrap: 'wrap', gap: '20px 28px' },
});

const kinds = () => ({
  announced: t('A show is announced'),
  live: t('A show goes live'),
  published: t('Something new is published'),
});

const ways = () => ({
  site: t('Site', { context: 'way to be notified' }),
  mail: t('Email'),
  push: t('Push', { context: 'way to be notified' }),
});

export interface NotificationSettingsProps {
  /** What the user hears of, and how. */
  choices: Loadable<NotificationChoices>;
  /** Called by "Try again". */
  onRetry: () => void;
  /** Called as a box is ticked or cleared. There is no button to save. */
  onChoose: (choice: NotificationChoice) => void;
  /** Where push stands in this browser. */
  push: PushState;
  /** Turns push on or off in this browser. */
  onPush: (on: boolean) => void;
}

function PushSwitch({
  push,
  onPush,
}: Pick<NotificationSettingsProps, 'push' | 'onPush'>): ReactNode {
  if (push === 'checking') return <Skeleton shape="block" height={44} />;
  if (push === 'unsupported')
    return (
      <Notice>
        {t(
          'This browser cannot receive push. On an iPhone or iPad, add the site to your Home Screen and open it there.',
        )}
      </Notice>
    );
  const on = push === 'on';
  return (
    <Stack direction="row" align="center" justify="space-between" gap={4} wrap>
      <Text role="status">
        {push === 'blocked'
          ? t(
              'This browser blocks our notifications. Allow them in its settings for this site, then try again.',
            )
          : on
            ? t('Push is on in this browser.')
            : t('Push is off in this browser.')}
      </Text>
      <Button
        variant={on ? 'secondary' : 'primary'}
        icon={on ? <BellOff /> : <BellRing />}
        busy={push === 'busy'}
        onClick={() => onPush(!on)}
      >
        {on ? t('Turn push off') : t('Turn push on')}
      </Button>
    </Stack>
  );
}

/** The sections of My Account in which a fan chooses what to hear of, and how. */
export function NotificationSettings({
  choices,
  onRetry,
  onChoose,
  ...push
}: NotificationSettingsProps): ReactNode {
  return (
    <>
      <AccountSection
        title={t('Stars you follow')}
        lead={t('Choose what you hear of, and how. Changes are saved at once.')}
      >
        {choices.status === 'loading' && <Skeleton shape="block" height={220} />}
        {choices.status === 'failed' && (
          <FailedState level={3} message={choices.message} onRetry={onRetry} />
        )}
        {choices.status === 'ready' &&
          NOTIFICATION_KINDS.map((kind) => (
            <Group key={kind}>
              <Text as="legend" strong>
                {kinds()[kind]}
              </Text>
              <div>
                {NOTIFICATION_WAYS.map((way) => (
                  <Checkbox
                    key={way}
                    name={`${kind}-${way}`}
                    label={ways()[way]}
                    checked={choices.data[kind][way]}
                    onChange={(on) => onChoose({ kind, way, on })}
                  />
                ))}
              </div>
            </Group>
          ))}
      </AccountSection>
      <AccountSection
        title={t('Push notifications')}
        lead={t(
          'They reach you when the site is closed. Turn them on in each browser; they stop when you log out.',
        )}
      >
        <PushSwitch {...push} />
      </AccountSection>
    </>
  );
}
