import type { Instant } from '@houselights/contracts/api';
import type { Plan } from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Button, Card, Heading, LocalTime, Price, Stack, Text } from '../../primitives';
import { type, vars } from '../../theme';
import { stones } from '../stones';

const BENEFITS = [
  'Every subscriber show and video',
  'Go live whenever you like',
  'Host private and ticketed events',
];

const BADGES = { current: 'Current plan', cancelled: 'Cancelled', gift: 'A gift', next: 'Up next' };

const Root = styled(Card)({
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  '&[data-current]': {
    borderColor: vars.color.accent,
    boxShadow: `0 0 0 1px ${vars.color.accent}`,
  },
  '& li': { ...type.small, display: 'flex', gap: 10 },
  '& li svg': { marginTop: 2, color: vars.color.accent },
});

const Stone = styled('div')({ display: 'grid', gap: 4, padding: 24, ...stones });

export interface PlanCardProps {
  /** One of `PLANS`. */
  plan: Plan;
  /** The operator's benefits, after those that every plan has. */
  extras?: readonly string[];
  /** Marks the viewer's own plan. A gift does not renew; `next` renews once a gift is over. */
  standing?: 'current' | 'cancelled' | 'gift' | 'next';
  /** When the viewer's own plan renews or ends. */
  until?: Instant | null;
  /** Replaces the line that names `until`. */
  note?: ReactNode;
  /** Shows a spinner on the button. */
  busy?: boolean;
  /** Called to subscribe. */
  onChoose: () => void;
  /** Called to cancel the current plan. */
  onCancel?: () => void;
  /** A notice, above the button. */
  children?: ReactNode;
}

/** Use it to offer a plan, priced in the viewer's currency and in tokens. */
export function PlanCard({
  plan,
  extras = [],
  standing,
  until,
  note,
  busy,
  onChoose,
  onCancel,
  children,
}: PlanCardProps): ReactNode {
  const price = { cents: plan.priceCents, coins: null };
  const current = standing === 'current';
  const renews = current || standing === 'next';
  return (
    <Root role="group" padding="none" aria-label={plan.name} data-current={current || undefined}>
      <Stone data-stone={plan.period}>
        <Stack direction="row" justify="space-between" style={{ marginBottom: 36 }}>
          <Heading level={2} variant="subheading" style={{ letterSpacing: '0.12em' }}>
            {plan.name}
          </Heading>
          {standing && <Badge tone={current ? 'solid' : 'neutral'}>{BADGES[standing]}</Badge>}
        </Stack>
        <Text>
          <Text as="span" variant="title">
            <Price price={price} />
          </Text>{' '}
          per&nbsp;{plan.per}
        </Text>
        <Text variant="small">
          <Price price={price} quoted />
        </Text>
      </Stone>
      <Stack gap={5} style={{ flex: 1, padding: 24 }}>
        <Stack as="ul" gap={3} style={{ flex: 1 }}>
          {[...BENEFITS, ...extras].map((benefit) => (
            <li key={benefit}>
              <Check size={16} />
              {benefit}
            </li>
          ))}
        </Stack>
        {standing && until && (
          <Text variant="small" tone="muted" align="center">
            {note ?? (
              <>
                {renews ? 'Renews' : 'Yours until'} <LocalTime instant={until} />
              </>
            )}
          </Text>
        )}
        {children}
        {renews ? (
          onCancel && (
            <Button variant="secondary" onClick={() => onCancel()}>
              Cancel subscription
            </Button>
          )
        ) : (
          <Button busy={busy} onClick={() => onChoose()}>
            {standing === 'cancelled' ? 'Resume' : 'Choose'} {plan.name}
          </Button>
        )}
      </Stack>
    </Root>
  );
}
