import type { User } from '@houselights/contracts/accounts';
import { t } from '@houselights/contracts/i18n';
import { planOf } from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Avatar, Button, LocalTime, Stack, Text, useNow } from '../../primitives';
import { useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { stones } from '../stones';

const Plate = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 12,
  padding: 16,
  borderRadius: vars.radius.medium,
  boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
  '--hl-stone-fill': vars.color.raised,
  ...stones,
});

export interface SubscriptionCardProps {
  /** Whose plan it is. */
  user: Pick<
    User,
    | 'userName'
    | 'avatar'
    | 'avatarColor'
    | 'subscriptionTypeId'
    | 'subscriptionPeriod'
    | 'subscriptionDateEnd'
    | 'subscriptionCanceled'
  >;
}

/** Who is signed in and on which plan, at the top of the side panel. */
export function SubscriptionCard({ user }: SubscriptionCardProps): ReactNode {
  const site = useSite();
  const nowMs = useNow(60_000);
  const end = user.subscriptionDateEnd ?? '';
  const endMs = Date.parse(end);
  const running = nowMs !== null && endMs > nowMs;
  const cancelled = running && user.subscriptionCanceled;
  const period = user.subscriptionTypeId || cancelled ? user.subscriptionPeriod : null;
  const plan = period && planOf(site, period);
  const date = <LocalTime instant={end} />;
  const noPlan = cancelled
    ? t('Cancelled', { context: 'subscription' })
    : t('Free', { context: 'no subscription' });
  return (
    <Stack gap={4}>
      <Stack direction="row" gap={3}>
        <Avatar name={user.userName} src={user.avatar} color={user.avatarColor} size={48} />
        <div style={{ minWidth: 0 }}>
          <Text variant="subheading">
            <bdi>{user.userName}</bdi>
          </Text>
          {!Number.isNaN(endMs) && (
            <Text variant="small" tone="muted">
              {running
                ? rich('Access until {date}', { date })
                : rich('Plan ended {date}', { date })}
            </Text>
          )}
        </div>
      </Stack>
      <Plate data-stone={plan?.period}>
        <div>
          <Text variant="caption">
            {plan && cancelled ? t('Current plan, cancelled') : t('Current plan')}
          </Text>
          <Text variant="subheading">
            <bdi>{plan?.name ?? noPlan}</bdi>
          </Text>
        </div>
        <Button size="small" href="/upgrade">
          {plan && !cancelled ? t('Upgrade Plan') : t('Upgrade Now')}
        </Button>
      </Plate>
    </Stack>
  );
}
