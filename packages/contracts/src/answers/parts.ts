import { STAFF_ROLES } from '../staff';
import { TWO_FACTOR_PROVIDERS, type ExternalWallet, type User } from '../accounts';
import { CHAIN_ASSETS, type AssetCover, type Reconciliation } from '../chain';
import type { Charge } from '../checkout';
import { PLAN_PERIODS } from '../plans';
import type { DayFigures, Sums } from '../studio';
import type { Balances } from '../wallet';
import {
  choice,
  decimal,
  either,
  flag,
  instant,
  list,
  model,
  named,
  nullable,
  optional,
  shape,
  text,
  units,
  whole,
  type Fields,
} from './kit';

export const role = choice('user', 'admin');
export const staffRole = choice(...STAFF_ROLES);
export const planPeriod = choice(...PLAN_PERIODS);
export const provider = choice(...TWO_FACTOR_PROVIDERS);
export const chainAsset = choice(...CHAIN_ASSETS);
export const orderStatus = choice('pending', 'failed', 'paid', 'shipped', 'refunded');
export const shipment = nullable(shape({ size: text, address: text }));
export const balances = model<Balances>('Balances', { tokenUnits: units, wei: units });
export const externalWallet = model<ExternalWallet>('ExternalWallet', { _id: text, address: text });

export const userFields: Fields<Omit<User, 'id'>> = {
  userName: text,
  fullName: text,
  avatar: nullable(text),
  avatarColor: text,
  email: text,
  verify: flag,
  role,
  balanceBNB: decimal,
  BSCTokens: decimal,
  balanceWei: units,
  balanceTokenUnits: units,
  BSCWalletQR: nullable(text),
  BSCWalletAddress: nullable(text),
  country: text,
  linkedArtistId: nullable(text),
  subscriptionDateEnd: nullable(instant),
  subscriptionTypeId: nullable(text),
  subscriptionCanceled: flag,
  subscriptionPeriod: nullable(planPeriod),
  instantLiveId: nullable(text),
  staff: optional(list(staffRole)),
  moderateRooms: optional(list(text)),
  externalWalletProviders: list(externalWallet),
  preferredCategories: list(text),
  interestsAsked: optional(flag),
  language: optional(nullable(text)),
  has2FA: flag,
  provider: flag,
  guest: optional(shape({ email: text, holding: optional(flag), adopted: optional(flag) })),
};

export const charge = named<Charge>(
  'Charge',
  either(
    shape({ method: choice('card'), cents: whole }),
    shape({ method: choice('tokens'), tokenUnits: units }),
    shape({ method: choice('bnb'), wei: units }),
  ),
);

export const sums = model<Sums>('Sums', { tokenUnits: units, cents: whole });
export const dayFigures = model<DayFigures>('DayFigures', {
  day: text,
  views: whole,
  sales: whole,
  tokenUnits: units,
  cents: whole,
});

export const chainCover = model<Reconciliation>('Reconciliation', {
  agrees: flag,
  block: whole,
  treasuryAddress: text,
  assets: list(
    model<AssetCover>('AssetCover', {
      asset: chainAsset,
      ledger: units,
      treasury: units,
      unswept: units,
      inFlight: units,
      difference: units,
    }),
  ),
  floatUnits: units,
  gasWei: units,
  openWithdrawals: whole,
  faults: list(text),
  warnings: list(text),
});

export const invoiceLinks = { invoiceUrl: optional(text), creditNoteUrl: optional(text) };
