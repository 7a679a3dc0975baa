import { roundSum } from '@houselights/contracts/charges';
import {
  PAYOUT_SCHEDULES,
  type PayoutSchedule,
  type TransferTerms,
} from '@houselights/contracts/payouts';
import type { Mailer } from '../../accounts/mail';
import {
  readSettings,
  setting,
  StartupError,
  type Config,
  type Platform,
} from '../../platform/platform';
import type { CardGateway } from '../cards';

export interface PayoutSettings {
  connect: boolean;
  schedule: PayoutSchedule;
  minimumCents: number;
  fees: 'off' | 'payments' | 'all';
}

/** What each step of a payout works with. */
export interface Payer extends Pick<Platform, 'db' | 'log' | 'now'> {
  cards: CardGateway | null;
  mailer: Mailer;
  settings: PayoutSettings;
}

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export function readPayoutSettings({ env }: Config, cards: CardGateway | null): PayoutSettings {
  const given = readSettings(env, {
    STRIPE_CONNECT: setting.flag().default(cards?.kind === 'sandbox'),
    STRIPE_FEES: setting.choice(['off', 'payments', 'all']),
    PAYOUT_SCHEDULE: setting.choice(PAYOUT_SCHEDULES).default('weekly'),
    PAYOUT_MINIMUM_CENTS: setting.integer(1).default(roundSum(1000)),
  });
  const { STRIPE_CONNECT: connect, STRIPE_FEES: fees = connect ? 'all' : 'off' } = given;
  if (!cards && (connect || fees !== 'off')) {
    throw new StartupError(
      `${connect ? 'STRIPE_CONNECT' : 'STRIPE_FEES'} needs STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.`,
    );
  }
  const { PAYOUT_SCHEDULE: schedule, PAYOUT_MINIMUM_CENTS: minimumCents } = given;
  return { connect, fees, schedule, minimumCents };
}

/** When the current round began, or a later one: at midnight UTC, on Monday or on the first. */
export function roundAt(schedule: PayoutSchedule, now: Date, ahead = 0): Date | null {
  if (schedule === 'manual') return null;
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  if (schedule === 'monthly') return new Date(Date.UTC(year, month + ahead));
  const sinceMonday = (now.getUTCDay() + 6) % 7;
  const days = schedule === 'daily' ? ahead : 7 * ahead - sinceMonday;
  return new Date(Date.UTC(year, month, day + days));
}

export function termsOf({ settings, now }: Payer): TransferTerms | null {
  const { connect, schedule, minimumCents } = settings;
  const nextAt = roundAt(schedule, now(), 1)?.toISOString() ?? null;
  return connect ? { schedule, minimumCents, nextAt } : null;
}
