import type { Loadable } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import { itemPath, playPath } from '@houselights/contracts/paths';
import { emailSchema, type EmailValues } from '@houselights/contracts/schemas/accounts';
import type { Claim } from '@houselights/contracts/tickets';
import { styled } from '@mui/material/styles';
import { Gift, Play, TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Quotation } from '../../backstage/Records/Row';
import { Done } from '../../checkout/payment/Done';
import { Form, type Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { TextField } from '../../forms/TextField/TextField';
import {
  Button,
  Card,
  EmptyState,
  Heading,
  LocalTime,
  Page,
  Picture,
  Stack,
  Text,
} from '../../primitives';
import { hoursToCome } from '../AccessNote/AccessNote';
import { planLength } from '../planLength';

const Stub = styled(Card)({ overflow: 'hidden', overflowWrap: 'anywhere' });

function Contents({ title, items, months, accessHours, note }: Claim): ReactNode {
  const [first] = items;
  const isJustIt = items.length === 1 && title.includes(String(first?.title));
  return (
    <Stub padding="none">
      {first && (
        <Picture image={first.backdrop ?? first.artwork} ratio="21 / 9" sizes="480px" priority />
      )}
      <Stack gap={2} style={{ padding: 20 }}>
        <Heading level={2}>
          <bdi>{title}</bdi>
        </Heading>
        {items.map((item) => (
          <div key={item._id}>
            {!isJustIt && (
              <Text variant="small" strong>
                <bdi>{item.title}</bdi>
              </Text>
            )}
            {item.kind === 'program' && (
              <Text variant="small" tone="muted">
                <LocalTime
                  instant={item.startsAt}
                  format="showtimeZoned"
                  fallbackZone={item.timezone}
                />
              </Text>
            )}
          </div>
        ))}
        {months && (
          <Text variant="small" tone="muted">
            {planLength(months)}
          </Text>
        )}
        {accessHours && first && (
          <Text variant="small" tone="muted">
            {hoursToCome(accessHours, first)}
          </Text>
        )}
        {note && <Quotation dir="auto">{note}</Quotation>}
      </Stack>
    </Stub>
  );
}

function Onward({ items: [item, another] }: Claim): ReactNode {
  if (!item) return <Button href="/discover">{t('Find a show')}</Button>;
  if (another) return <Button href="/my-purchases">{t('My Purchases')}</Button>;
  if (item.kind === 'program' && item.state === 'upcoming')
    return <Button href={itemPath(item)}>{t('See the show')}</Button>;
  if (item.kind !== 'video' && item.kind !== 'program')
    return <Button href={itemPath(item)}>{t('Open it')}</Button>;
  return (
    <Button href={playPath(item)} icon={<Play />}>
      {t('Watch now')}
    </Button>
  );
}

function whyNot({ state, source }: Claim): { title: string; message: string } {
  if (state === 'claimed') {
    return {
      title: t('This has been claimed already'),
      message: t('If that was you, log in with the address that you gave.'),
    };
  }
  const title = t('This can no longer be claimed');
  if (state === 'off')
    return { title, message: t('What this ticket was for has been called off.') };
  return {
    title,
    message:
      source === 'gift'
        ? t('This gift has been refunded.')
        : t('This invitation has been revoked.'),
  };
}

export interface ClaimScreenProps extends Submits<Partial<EmailValues>> {
  /** What the link holds; null for one that does not work. */
  claim: Loadable<Claim | null>;
  /** Fetches it again. */
  onRetry: () => void;
  /** The address of whoever is logged in. Without one, the page asks for an address. */
  claimant: string | null;
  /** Leads to the login page, and back here. */
  onLogIn: () => void;
  /** Stands under what has been claimed, such as a GuestNotice. */
  extra?: ReactNode;
}

/** The page that the link of a gift or an invitation opens. Nothing is claimed until its button is pressed. */
export function ClaimScreen({
  claim,
  onRetry,
  claimant,
  onLogIn,
  extra,
  ...form
}: ClaimScreenProps): ReactNode {
  if (claim.status !== 'ready') {
    return (
      <Page width="form" title={t('Claim your ticket')}>
        <Loaded value={claim} skeleton={[280, 56, 52]} onRetry={onRetry}>
          {() => null}
        </Loaded>
      </Page>
    );
  }
  const { data } = claim;
  if (data?.state === 'yours') {
    return (
      <Done
        icon={<Gift />}
        title={data.items[0]?.kind === 'program' ? t('You’re in') : t('It’s yours')}
        message={<bdi>{data.title}</bdi>}
        action={<Onward {...data} />}
        after={extra}
      />
    );
  }
  const logIn = (variant: 'primary' | 'ghost'): ReactNode => (
    <Button variant={variant} onClick={() => onLogIn()}>
      {t('Log in')}
    </Button>
  );
  if (data?.state !== 'open') {
    const dead = {
      title: t('This can no longer be claimed'),
      message: t('This link does not work. It may be incomplete, or have been taken back.'),
    };
    return (
      <Page width="prose">
        <EmptyState
          level={1}
          icon={<TicketX />}
          {...(data ? whyNot(data) : dead)}
          action={
            data?.state === 'claimed' && !claimant ? (
              logIn('primary')
            ) : (
              <Button href="/discover">{t('Find a show')}</Button>
            )
          }
        />
      </Page>
    );
  }
  const isGift = data.source === 'gift';
  const label = isGift ? t('Claim your gift') : t('Claim your ticket');
  const giftTitle = data.from
    ? t('A gift from {name}', { name: isolate(data.from) })
    : t('A gift for you');
  return (
    <Page width="form" title={isGift ? giftTitle : t('You are on the guest list')}>
      <Stack gap={5}>
        <Contents {...data} />
        {claimant ? (
          <Stack gap={3}>
            <Outcome of={form.submission} />
            <Button
              size="large"
              busy={form.submission.status === 'busy'}
              onClick={() => form.onSubmit({})}
            >
              {label}
            </Button>
            <Text variant="small" tone="muted" align="center" style={{ overflowWrap: 'anywhere' }}>
              {t('It will belong to {email}.', { email: isolate(claimant) })}
            </Text>
          </Stack>
        ) : (
          <Form
            {...form}
            schema={emailSchema()}
            initialValues={{ email: data.email ?? '' }}
            submitLabel={label}
            actions={logIn('ghost')}
          >
            <TextField
              name="email"
              type="email"
              autoComplete="email"
              label={t('Email')}
              hint={t('You need no password. With this address you can log in on another device.')}
            />
          </Form>
        )}
      </Stack>
    </Page>
  );
}
