import { isolate, t } from '@houselights/contracts/i18n';
import type { Gift } from '@houselights/contracts/tickets';
import { styled } from '@mui/material/styles';
import { Gem, Link2, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Art, Root } from '../../checkout/MyPurchasesScreen/PurchaseRow';
import { Copyable } from '../../live/Broadcaster/Copyable';
import { Badge, Button, Heading, LocalTime, Stack, Text, type BadgeProps } from '../../primitives';
import { up, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { planLength } from '../planLength';

const Line = styled(Root)({
  alignItems: 'start',
  overflowWrap: 'anywhere',
  // The buttons need a phone's whole width.
  '&& > [data-steps]': { gridColumn: '1 / -1', textAlign: 'start' },
  [up.sm]: {
    gridTemplateColumns: '96px minmax(0, 1fr)',
    '& > :first-of-type': { gridRow: 'span 2' },
    '&& > [data-steps]': { gridColumn: 2 },
  },
  '& > [data-steps]:empty': { display: 'none' },
});

const Stone = styled('div')({
  display: 'grid',
  placeItems: 'center',
  aspectRatio: '1',
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.accentSoft,
  color: vars.color.accent,
});

const badges = (): Record<Gift['state'], [BadgeProps['tone'], string]> => ({
  unsent: ['accent', t('Not sent yet')],
  sent: ['info', t('Not claimed yet')],
  claimed: ['success', t('Claimed')],
  refunded: ['neutral', t('Refunded')],
  off: ['neutral', t('Called off')],
});

function history({ state, email, changedAt }: Gift): ReactNode {
  const date = <LocalTime instant={changedAt} />;
  if (!email) return state === 'claimed' && rich('Claimed on {date}', { date });
  const values = { date, email: isolate(email) };
  return state === 'claimed'
    ? rich('Sent to {email}, and claimed on {date}', values)
    : rich('Sent to {email} on {date}', values);
}

export type GiftStep = 'link' | 'take-back' | 'keep';

interface GiftRowProps {
  gift: Gift;
  /** What is being done with it. */
  busy: GiftStep | undefined;
  onMail: () => void;
  onStep: (step: GiftStep) => void;
}

export function GiftRow({ gift, busy, onMail, onStep }: GiftRowProps): ReactNode {
  const { title, items, months, state, link } = gift;
  const [first] = items;
  const [tone, standing] = badges()[state];
  return (
    <Line>
      <div>
        {first ? (
          <Art image={first.backdrop ?? first.artwork} ratio="1" sizes="192px" />
        ) : (
          <Stone>
            <Gem />
          </Stone>
        )}
      </div>
      <Stack gap={1} align="start">
        <Badge tone={tone}>{standing}</Badge>
        <Heading level={2} variant="subheading">
          <bdi>{title}</bdi>
        </Heading>
        <Text variant="small" tone="muted">
          {history(gift) ||
            (months && planLength(months)) ||
            (first?.kind === 'program' && (
              <LocalTime
                instant={first.startsAt}
                format="showtimeZoned"
                fallbackZone={first.timezone}
              />
            ))}
        </Text>
      </Stack>
      <Stack data-steps gap={3}>
        {link && (
          <Copyable
            label={t('Whoever claims this link first gets it')}
            what={t('link')}
            text={link}
          />
        )}
        {state === 'unsent' && (
          <Stack direction="row" gap={2} wrap>
            <Button size="small" variant="secondary" icon={<Mail />} onClick={() => onMail()}>
              {t('Send by email')}
            </Button>
            <Button
              size="small"
              variant="secondary"
              icon={<Link2 />}
              busy={busy === 'link'}
              onClick={() => onStep('link')}
            >
              {t('Get a link')}
            </Button>
            <ConfirmButton
              variant="ghost"
              busy={busy === 'keep'}
              question={t('Keep this for yourself?')}
              message={t('It can then no longer be given to anyone else.')}
              onConfirm={() => onStep('keep')}
            >
              {t('Use it myself')}
            </ConfirmButton>
          </Stack>
        )}
        {state === 'sent' && (
          <Stack direction="row" gap={2} wrap>
            <ConfirmButton
              busy={busy === 'take-back'}
              question={t('Take this gift back?')}
              message={t('Its link stops working, and you can give it to somebody else.')}
              onConfirm={() => onStep('take-back')}
            >
              {t('Take back')}
            </ConfirmButton>
          </Stack>
        )}
      </Stack>
    </Line>
  );
}
