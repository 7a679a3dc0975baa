import { t } from '@houselights/contracts/i18n';
import type { SandboxStanding } from '@houselights/contracts/payouts';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Button, Card, Stack, Text } from '../../primitives';

export interface SandboxAccountProps {
  /** The answer that is being sent, if any. */
  working: readonly string[];
  /** Called with what the pretend Stripe decides. */
  onAnswer: (standing: SandboxStanding) => void;
}

/** The demo's stand-in for Stripe's onboarding. It has no fields, so nobody can type real details into it. */
export function SandboxAccount({ working, onAnswer }: SandboxAccountProps): ReactNode {
  return (
    <Panel
      title={t('Sandbox payout account')}
      lead={t('This demo takes no real cards and moves no real money.')}
    >
      <Card>
        <Stack>
          <Text>
            {t(
              'On a real site, Stripe asks here who you are and where you bank. Choose what it decides.',
            )}
          </Text>
          <Stack direction="row" gap={2} wrap>
            <Button busy={working.includes('active')} onClick={() => onAnswer('active')}>
              {t('Approve the account')}
            </Button>
            <Button
              variant="secondary"
              busy={working.includes('restricted')}
              onClick={() => onAnswer('restricted')}
            >
              {t('Restrict the account')}
            </Button>
            <Button variant="ghost" href="/studio/payouts">
              {t('Cancel and go back')}
            </Button>
          </Stack>
        </Stack>
      </Card>
    </Panel>
  );
}
