import { CATEGORIES, SORTS } from '../catalogue';
import {
  SHELF_KINDS,
  type Application,
  type Books,
  type Charity,
  type FailedJob,
  type HeldShow,
  type HomeShelf,
  type IssuedCode,
  type Overview,
  type PageValues,
  type Payee,
  type PickedItem,
  type PriceValues,
  type Report,
  type Revenue,
  type Sale,
  type Settings,
} from '../console';
import { PLAN_PERIODS } from '../plans';
import { REPORT_REASONS, type ReportReason } from '../reports';
import { HOSTS, OUTSIDE_LINKS } from '../site';
import {
  choice,
  data,
  decimal,
  each,
  either,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  page,
  shape,
  text,
  units,
  whole,
} from './kit';
import { brand } from './brand';
import { navigation } from './navigation';
import { chainCover, charge, dayFigures, orderStatus, shipment, sums, invoiceLinks } from './parts';
import { auditEntry, person } from './people';
import { connectAccount } from './payouts';

export const overview = data(
  model<Overview>('Overview', {
    days: list(dayFigures),
    revenue: sums,
    tax: optional(sums),
    floatUnits: units,
    floatIsLow: flag,
    waiting: shape({ applications: whole, reports: whole, orders: whole, jobs: whole }),
  }),
);
export const books = data(
  model<Books>('Books', { chain: either(chainCover, choice('off', 'down')), faults: list(text) }),
);
const perAsset = optional(shape({ token: units, bnb: units }));
export const revenue = data(
  model<Revenue>('Revenue', {
    token: units,
    bnb: units,
    kept: perAsset,
    short: perAsset,
    taxTokens: optional(units),
  }),
);

export const applicationPage = page(
  model<Application>('Application', {
    _id: text,
    title: text,
    urlId: text,
    category: choice(...CATEGORIES),
    bio: text,
    website: text,
    userName: text,
    email: text,
    status: choice('pending', 'approved', 'declined'),
    createdAt: instant,
  }),
);

export const reportPage = page(
  model<Report>('Report', {
    _id: text,
    subject: choice('comment', 'item'),
    itemTitle: text,
    href: nullable(text),
    comment: nullable(shape({ message: text, author: text })),
    reason: choice(...(Object.keys(REPORT_REASONS) as ReportReason[])),
    note: text,
    reporter: text,
    status: choice('open', 'removed', 'dismissed'),
    createdAt: instant,
  }),
);

export const personPage = page(person);

export const salePage = page(
  model<Sale>('Sale', {
    ...invoiceLinks,
    _id: text,
    title: text,
    buyer: text,
    charge,
    refunded: optional(nullable(charge)),
    status: orderStatus,
    shipment,
    lines: optional(
      list(
        shape({ _id: text, title: text, quantity: whole, charge, left: charge, takenBack: flag }),
      ),
    ),
    tickets: optional(whole),
    alert: nullable(choice('disputed', 'refundFailed')),
    createdAt: instant,
  }),
);

export const heldShows = data(
  list(
    model<HeldShow>('HeldShow', {
      _id: text,
      title: text,
      host: nullable(text),
      hostSuspended: flag,
      airedS: whole,
      tickets: whole,
    }),
  ),
);

export const payeePage = page(
  model<Payee>('Payee', {
    _id: text,
    userName: text,
    email: text,
    cents: whole,
    connect: optional(connectAccount),
  }),
);

export const charities = data(
  list(model<Charity>('Charity', { _id: text, title: text, payee: text, listed: flag })),
);

export const codePage = page(
  model<IssuedCode>('IssuedCode', {
    _id: text,
    reward: text,
    uses: whole,
    maxUses: nullable(whole),
    expiresAt: nullable(instant),
    expired: flag,
  }),
);
export const codeIssued = data(shape({ code: text }));

export const homeShelves = data(
  list(
    model<HomeShelf>('HomeShelf', {
      _id: text,
      title: text,
      kind: choice(...SHELF_KINDS),
      sort: choice(...SORTS, ''),
      category: text,
      published: flag,
      picked: optional(flag),
      itemIds: optional(list(text)),
      items: optional(
        list(model<PickedItem>('PickedItem', { _id: text, title: text, shown: flag })),
      ),
    }),
  ),
);

export const editablePages = data(
  list(
    model<PageValues>('PageValues', {
      slug: text,
      title: text,
      body: text,
      published: flag,
      inFooter: optional(flag),
      atCheckout: optional(flag),
    }),
  ),
);

export const failedJobPage = page(
  model<FailedJob>('FailedJob', {
    _id: text,
    queue: text,
    error: text,
    attempts: whole,
    failedAt: instant,
  }),
);

export const auditPage = page(auditEntry);

export const settings = data(
  model<Settings>('Settings', {
    branding: shape({ name: text, brand: nullable(brand) }),
    logo: shape({ url: nullable(text), aspect: optional(decimal) }),
    links: shape(each(OUTSIDE_LINKS, text)),
    plans: shape(each(PLAN_PERIODS, text)),
    minimums: shape({
      userName: text,
      password: text,
      firstName: text,
      lastName: text,
      eventTitle: optional(text),
    }),
    price: model<PriceValues>('PriceValues', {
      source: choice('default', 'fixed', 'coingecko'),
      usd: text,
      coingeckoId: text,
    }),
    hosting: optional(shape({ who: choice(...HOSTS), approval: flag })),
    consent: optional(shape({ text })),
    navigation: optional(navigation),
    checklist: optional(shape({ hidden: flag })),
  }),
);
