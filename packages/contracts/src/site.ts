import type { PaymentOptions } from './checkout';

export const OUTSIDE_LINKS = [
  'land',
  'marketplace',
  'charities',
  'shop',
  'myLots',
  'headset',
  'headphones',
  'androidApp',
  'appleApp',
  'headsetApp',
] as const;
export type OutsideLink = (typeof OUTSIDE_LINKS)[number];

/** The least number of characters in each field. The messages follow these. */
export interface FieldMinimums {
  userName: number;
  password: number;
  firstName: number;
  lastName: number;
  /** Of a show. A Han, kana or Hangul character counts as two. */
  eventTitle?: number;
}

export const DEFAULT_FIELD_MINIMUMS: Required<FieldMinimums> = {
  userName: 6,
  password: 6,
  firstName: 3,
  lastName: 3,
  eventTitle: 3,
};

/** One mode's colours in a brand file, each as `#rrggbb`. */
export interface BrandColors {
  accent: string;
  background: string;
  surface: string;
  raised: string;
}

/** The file that Storybook's Theme page saves and the site loads. */
export interface Brand {
  version: 1;
  dark: BrandColors;
  light: BrandColors;
  /** In pixels. */
  radii: { small: number; medium: number; large: number };
}

export interface DemoAccount {
  label: string;
  email: string;
  password: string;
}

/** The operator's settings that the browser may know. */
export interface Site {
  name: string;
  /** The public address, with no trailing slash. */
  url: string;
  logoUrl: string | null;
  tokenSymbol: string;
  /** Anything but `production` is shown in the environment badge. */
  environment: string;
  brand: Brand | null;
  /** Whatever points at an unset link is hidden. */
  links: Partial<Record<OutsideLink, string>>;
  fieldMinimums: FieldMinimums;
  /** How the browser sends its access token; `x-auth-token` suits a site behind basic auth. */
  headerMode: 'bearer' | 'x-auth-token' | 'cms';
  facebook: { appId: string; version: string; sdkUrl: string } | null;
  payments: PaymentOptions;
  /** Set in demo mode only. */
  demo: { accounts: DemoAccount[]; inboxPath: string } | null;
}

export const DEFAULT_SITE: Site = {
  name: 'Houselights',
  url: 'http://localhost:3000',
  logoUrl: null,
  tokenSymbol: 'GLOW',
  environment: 'production',
  brand: null,
  links: {},
  fieldMinimums: DEFAULT_FIELD_MINIMUMS,
  headerMode: 'bearer',
  facebook: null,
  payments: { cards: false, topUpMethods: [], planExtras: {}, demoCode: null },
  demo: null,
};
