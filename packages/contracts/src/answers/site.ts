import type { Remainder } from '../accounts';
import { TOP_UP_METHODS, type PaymentOptions } from '../checkout';
import type { InformationPage } from '../pages';
import { PLAN_PERIODS, type PlanChoices } from '../plans';
import {
  HOSTS,
  OUTSIDE_LINKS,
  type DemoAccount,
  type FieldMinimums,
  type HostingRules,
  type Site,
  type SiteLanguages,
  type SitePages,
} from '../site';
import { brand } from './brand';
import {
  anything,
  choice,
  data,
  decimal,
  dictionary,
  each,
  flag,
  list,
  model,
  nullable,
  optional,
  shape,
  text,
  units,
  whole,
  type Exactly,
} from './kit';
import { navigation, pageLink, pageLinks } from './navigation';

/** `{}`: it is done, and there is nothing to tell. */
export const done = shape({}) as Exactly<Record<string, never>>;
export const deleted = shape({ deleted: flag });
export const remainder = data(
  model<Remainder>('Remainder', { token: units, bnb: units, cents: units }),
);
export const created = data(shape({ _id: text }));
export const message = shape({ message: text });
export const health = shape({ status: text });
export const openApi = dictionary(anything);

const planChoices = model<PlanChoices>('PlanChoices', {
  name: text,
  months: whole,
  priceCents: whole,
  trialDays: whole,
  retired: flag,
  mayHost: flag,
});

export const site = data(
  model<Site>('Site', {
    name: text,
    url: text,
    logoUrl: nullable(text),
    logoAspect: optional(decimal),
    currency: optional(text),
    tokens: optional(flag),
    tokenSymbol: text,
    environment: text,
    brand: nullable(brand),
    links: shape(each(OUTSIDE_LINKS, optional(text))),
    fieldMinimums: model<FieldMinimums>('FieldMinimums', {
      userName: whole,
      password: whole,
      firstName: whole,
      lastName: whole,
      eventTitle: optional(whole),
    }),
    unasked: optional(list(choice('birthDate', 'gender'))),
    languages: optional(model<SiteLanguages>('SiteLanguages', { on: list(text), default: text })),
    headerMode: choice('bearer', 'x-auth-token', 'cms'),
    facebook: nullable(shape({ appId: text, version: text, sdkUrl: text })),
    payments: model<PaymentOptions>('PaymentOptions', {
      cards: flag,
      topUpMethods: list(choice(...TOP_UP_METHODS)),
      planExtras: shape(each(PLAN_PERIODS, optional(list(text)))),
      demoCode: nullable(text),
    }),
    plans: optional(shape(each(PLAN_PERIODS, planChoices))),
    hosting: optional(
      model<HostingRules>('HostingRules', { who: choice(...HOSTS), approval: flag }),
    ),
    pages: optional(
      model<SitePages>('SitePages', {
        footer: pageLinks,
        checkout: pageLinks,
        consent: nullable(text),
      }),
    ),
    navigation: optional(navigation),
    demo: nullable(
      shape({
        accounts: list(
          model<DemoAccount>('DemoAccount', { label: text, email: text, password: text }),
        ),
        inboxPath: text,
      }),
    ),
  }),
);

export const informationPage = data(
  model<InformationPage>('InformationPage', { slug: text, title: text, body: text }),
);
export const movedStar = data(nullable(pageLink));
export const subscribers = data(list(shape({ email: text, unsubscribeUrl: text })));
