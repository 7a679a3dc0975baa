import type { Artist, ArtistTerms, Billing, Invitation, LineUp, Pool } from '../lineUps';
import { PLAN_PERIODS } from '../plans';
import { ITEM_KINDS } from '../studio';
import { ASSETS } from '../wallet';
import {
  choice,
  data,
  decimal,
  flag,
  instant,
  list,
  model,
  nullable,
  page,
  shape,
  text,
  units,
  whole,
} from './kit';

export const lineUp = data(
  model<LineUp>('LineUp', {
    _id: text,
    title: text,
    kind: choice(...ITEM_KINDS, 'offer'),
    places: list(shape({ starId: text, title: text, parts: whole })),
    shared: nullable(flag),
    may: choice('all', 'places', 'nothing'),
    earners: list(shape({ name: nullable(text), fraction: decimal })),
    unpaid: list(shape({ title: text, why: choice('noAccount', 'leftOut') })),
    unsharedIn: list(text),
  }),
);

export const billingPage = page(
  model<Billing>('Billing', {
    _id: text,
    title: text,
    offerName: nullable(text),
    href: text,
    state: nullable(choice('upcoming', 'live', 'replay', 'ended', 'cancelled')),
    fraction: decimal,
  }),
);

export const artistTerms = data(
  model<ArtistTerms>('ArtistTerms', { operatorPercent: whole, poolPercent: whole }),
);

export const artistPage = page(
  model<Artist>('Artist', {
    _id: text,
    title: text,
    email: nullable(text),
    invitation: nullable(shape({ email: text, sentAt: instant, expired: flag })),
    operatorPercent: nullable(whole),
    usualPercent: whole,
  }),
);

export const starInvited = data(shape({ _id: text }));

export const artistInvitation = data(
  model<Invitation>('ArtistInvitation', {
    state: choice('open', 'expired', 'none', 'artist'),
    terms: nullable(
      shape({ title: text, operatorPercent: whole, plan: nullable(choice(...PLAN_PERIODS)) }),
    ),
  }),
);

export const pool = data(
  model<Pool>('Pool', {
    percent: whole,
    months: list(
      shape({
        month: text,
        sums: list(shape({ asset: choice(...ASSETS), paid: units, kept: units })),
        artists: whole,
      }),
    ),
    overdue: nullable(text),
  }),
);
