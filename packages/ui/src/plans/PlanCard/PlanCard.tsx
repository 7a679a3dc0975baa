import type { Instant } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { formatApproximate, formatCents } from '@houselights/contracts/money';
import { monthsOf, periodOf, type Plan } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import { styled, useThemeProps, type ComponentsOverrides, type Theme } from '@mui/material/styles';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button, Card, Heading, LocalTime, Price, Stack, Text } from '../../primitives';
import { type, useDisplay, useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { stones } from '../stones';

declare module '@mui/material/styles' {
  interface ComponentNameToClassKey {
    HlPlanCard: 'root' | 'stone' | 'body' | 'benefits';
  }
  interface ComponentsPropsList {
    HlPlanCard: Partial<PlanCardProps>;
  }
  interface Components {
    HlPlanCard?: {
      defaultProps?: Partial<PlanCardProps>;
      styleOverrides?: ComponentsOverrides<Omit<Theme, 'components'>>['HlPlanCard'];
    };
  }
}

function benefits({ mayHost = true }: Plan, { hosting }: Site): string[] {
  const watch = t('Every subscriber show and video');
  if (!mayHost || (hosting && hosting.who !== 'members')) return [watch];
  return hosting?.approval
    ? [watch, t('Go live and host events, once each is approved')]
    : [watch, t('Go live whenever you like'), t('Host private and ticketed events')];
}

const BADGES = {
  current: () => <Badge tone="solid">{t('Current plan')}</Badge>,
  unpaid: () => <Badge tone="warning">{t('Unpaid')}</Badge>,
  cancelled: () => <Badge>{t('Cancelled', { context: 'subscription' })}</Badge>,
  gift: () => <Badge>{t('A gift')}</Badge>,
  next: () => <Badge>{t('Up next', { context: 'subscription' })}</Badge>,
};

function pricePer(price: ReactNode, per: string): ReactNode {
  const months = monthsOf(per);
  switch (periodOf(per)) {
    case 'Month':
      return rich('{price} per\u00a0Month', { price });
    case 'Season':
      return rich('{price} per\u00a03 Months', { price });
    case 'Year':
      return rich('{price} per\u00a0Year', { price });
    default:
      return months
        ? rich('{price} per\u00a0{months, plural, one {# Month} other {# Months}}', {
            price,
            months,
          })
        : rich('{price} per\u00a0{period}', { price, period: per });
  }
}

const edge = (color: string) => ({ borderColor: color, boxShadow: `0 0 0 1px ${color}` });

const Root = styled(Card, { name: 'HlPlanCard', slot: 'Root' })({
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  '&:where([data-standing="current"])': edge(vars.color.accent),
  '&:where([data-standing="unpaid"])': edge(vars.color.warning),
});

const Stone = styled('div', { name: 'HlPlanCard', slot: 'Stone' })({
  display: 'grid',
  gap: 4,
  padding: 24,
  ...stones,
});

const Body = styled('div', { name: 'HlPlanCard', slot: 'Body' })({
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  gap: 20,
  padding: 24,
});

const Benefits = styled('ul', { name: 'HlPlanCard', slot: 'Benefits' })({
  ...type.small,
  display: 'grid',
  alignContent: 'start',
  flex: 1,
  gap: 12,
  margin: 0,
  padding: 0,
  '& li': { display: 'flex', gap: 10 },
  '& svg': { marginTop: 2, color: vars.color.accent },
});

export interface PlanCardProps {
  /** From `planOf`, or one of `PLANS`. */
  plan: Plan;
  /** The operator's benefits, after those that every plan has. */
  extras?: readonly string[];
  /** Marks the viewer's own plan. An `unpaid` one could not be renewed; a gift does not renew; `next` renews once a gift is over. */
  standing?: 'current' | 'unpaid' | 'cancelled' | 'gift' | 'next';
  /** When the viewer's own plan renews or ends. */
  until?: Instant | null;
  /** Replaces the line that names `until`. */
  note?: ReactNode;
  /** Makes its button secondary, for all but one of the cards on a page. */
  quiet?: boolean;
  /** Shows a spinner on the button. */
  busy?: boolean;
  /** Called to subscribe. Without it there is no such button, as for a gift of a retired plan. */
  onChoose?: () => void;
  /** Called to cancel the current plan. */
  onCancel?: () => void;
  /** A notice, above the button. */
  children?: ReactNode;
}

/** Use it to offer a plan, priced in the viewer's currency and in tokens. */
export function PlanCard(props: PlanCardProps): ReactNode {
  const {
    plan,
    extras = [],
    standing,
    until,
    note,
    quiet,
    busy,
    onChoose,
    onCancel,
    children,
  } = useThemeProps({ props, name: 'HlPlanCard' });
  const site = useSite();
  const { trialDays: days = 0 } = plan;
  const price = { cents: plan.priceCents, coins: null };
  const approximate = formatApproximate(plan.priceCents, useDisplay().currency);
  const unpaid = standing === 'unpaid';
  const renews = unpaid || standing === 'current' || standing === 'next';
  return (
    <Root role="group" padding="none" aria-label={plan.name} data-standing={standing}>
      <Stone data-stone={plan.period}>
        <Stack direction="row" justify="space-between" gap={2} wrap style={{ marginBottom: 36 }}>
          <Heading level={2} variant="subheading" style={{ letterSpacing: '0.12em' }}>
            <bdi>{plan.name}</bdi>
          </Heading>
          {standing && BADGES[standing]()}
          {!standing && days > 0 && (
            <Badge tone="solid">
              {t('{days, plural, one {# day free} other {# days free}}', { days })}
            </Badge>
          )}
        </Stack>
        <Text>
          {pricePer(
            <Text as="span" variant="title" numeric>
              {formatCents(plan.priceCents)}
            </Text>,
            plan.per,
          )}
        </Text>
        {approximate && (
          <Text variant="small" numeric>
            <bdi>{approximate}</bdi>
          </Text>
        )}
        {site.tokens !== false && (
          <Text variant="small">
            <bdi>
              <Price price={price} quoted />
            </bdi>
          </Text>
        )}
      </Stone>
      <Body>
        <Benefits>
          {[...benefits(plan, site), ...extras].map((benefit) => (
            <li key={benefit}>
              <Check size={16} />
              <bdi>{benefit}</bdi>
            </li>
          ))}
        </Benefits>
        {standing && until && (
          <Text variant="small" tone="muted" align="center">
            {note ??
              (renews && !unpaid
                ? rich('Renews {date}', { date: <LocalTime instant={until} /> })
                : rich('Yours until {date}', { date: <LocalTime instant={until} /> }))}
          </Text>
        )}
        {children}
        {renews
          ? onCancel && (
              <Button variant="secondary" onClick={() => onCancel()}>
                {t('Cancel subscription')}
              </Button>
            )
          : onChoose && (
              <Button
                variant={quiet ? 'secondary' : 'primary'}
                busy={busy}
                onClick={() => onChoose()}
              >
                {standing === 'cancelled'
                  ? t('Resume {planName}', { planName: plan.name })
                  : days > 0
                    ? t('Try {planName} for free', { planName: plan.name })
                    : t('Choose {planName}', { planName: plan.name })}
              </Button>
            )}
      </Body>
    </Root>
  );
}
