import type { PaymentOptions } from './checkout';
import type { PlanChoices, PlanPeriod } from './plans';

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
  text?: string;
  danger?: string;
  warning?: string;
  success?: string;
  info?: string;
  /** The fill of the on-air lamp. */
  live?: string;
}

/* eslint-disable words/no-bare-string -- A typeface has one name. */
/** The families that come with the site. A browser fetches only those that a brand uses. */
export const BUNDLED_TYPEFACES = [
  'Bricolage Grotesque',
  'Inter',
  'Nunito Sans',
  'Playfair Display',
  'Source Serif 4',
] as const;
/* eslint-enable words/no-bare-string */
export type BundledTypeface = (typeof BUNDLED_TYPEFACES)[number];

/**
 * A font or a picture. A brand file carries it as a `data:` address. The server stores it, and gives
 * browsers its path under `/media/brand/` instead.
 */
type BrandAsset = string;

export interface BrandTypeface {
  /** One of `BUNDLED_TYPEFACES`, or the name of the family in `file`. */
  family: string;
  /** The operator's own WOFF2: a variable font, or the regular weight. */
  file?: BrandAsset;
  /** The bold weight, where `file` is not variable. */
  boldFile?: BrandAsset;
  /** What stands in until `file` arrives, and for letters that it lacks. */
  fallback?: 'serif' | 'sans-serif';
}

export interface BrandLogo {
  /** A mark stands before the name. A wordmark replaces it. */
  kind: 'mark' | 'wordmark';
  /** Width over height, so that its place is held before it arrives. */
  aspect: number;
  picture: BrandAsset;
  /** For light mode, where `picture` would not show there. */
  lightPicture?: BrandAsset;
}

/** The panel beside the login and sign-up forms. */
export interface BrandLogin {
  picture?: BrandAsset;
  headline?: string;
  lead?: string;
}

/** What replaces a plan's stone. */
export interface BrandPlanArt {
  color: string;
  picture?: BrandAsset;
}

/** The file that Storybook's Theme page saves and the site loads. */
export interface Brand {
  version: 1;
  dark: BrandColors;
  light: BrandColors;
  /** In pixels. */
  radii: { small: number; medium: number; large: number };
  /** Names the site, unless `SITE_NAME` or the console does. */
  name?: string;
  /** `display` sets titles, and `body` the rest. */
  typefaces?: { display?: BrandTypeface; body?: BrandTypeface };
  /** Shown unless the site has a `logoUrl`. */
  logo?: BrandLogo;
  login?: BrandLogin;
  plans?: Partial<Record<PlanPeriod, BrandPlanArt>>;
}

export interface DemoAccount {
  label: string;
  email: string;
  password: string;
}

/** The languages that visitors may choose, as BCP 47 tags. */
export interface SiteLanguages {
  on: string[];
  /** One of `on`, for a reader who wants none of them. */
  default: string;
}

export interface PageLink {
  title: string;
  href: string;
}

/** Where the operator's own pages are linked. */
export interface SitePages {
  footer: PageLink[];
  checkout: PageLink[];
  /** What a buyer must agree to before paying; null if nothing. */
  consent: string | null;
}

export const FOOTER_HEADINGS = ['watch', 'visit', 'join', 'about'] as const;
export type FooterHeading = (typeof FOOTER_HEADINGS)[number];

export interface FooterColumn {
  links: PageLink[];
  title: string;
  /** The standard heading that stands in for an empty `title`, in the reader's language. */
  heading: FooterHeading | '';
}

/** A link with an empty title takes the standard name of its page, in the reader's language. */
export interface Navigation {
  /** In the header, and in the bar at the bottom of a phone. */
  header: PageLink[];
  footer: FooterColumn[];
  /** Under the footer's logo. Empty for the standard sentence. */
  tagline: string;
}

export const HOSTS = ['members', 'artists', 'admins'] as const;

export interface HostingRules {
  /** Members of a plan that may host, approved artists, or nobody else. Admins always may. */
  who: (typeof HOSTS)[number];
  /** Whether an admin must approve a show before it is listed and sold. */
  approval: boolean;
}

/** The operator's settings that the browser may know. */
export type UnaskedField = 'birthDate' | 'gender';

export interface Site {
  name: string;
  /** The public address, with no trailing slash. */
  url: string;
  logoUrl: string | null;
  /** Width over height of the picture at `logoUrl`, where that is known. */
  logoAspect?: number;
  /** ISO 4217: what prices are set, shown, charged and booked in. Absent means `USD`. */
  currency?: string;
  /** False on a cards-only site, which has no token, wallet or BNB. Absent means true. */
  tokens?: boolean;
  tokenSymbol: string;
  /** Anything but `production` is shown in the environment badge. */
  environment: string;
  brand: Brand | null;
  /** Whatever points at an unset link is hidden. */
  links: Partial<Record<OutsideLink, string>>;
  fieldMinimums: FieldMinimums;
  /** What sign-up does not ask for. Absent means that it asks for both. */
  unasked?: UnaskedField[];
  /** Absent means English alone. */
  languages?: SiteLanguages;
  /** How the browser sends its access token; `x-auth-token` suits a site behind basic auth. */
  headerMode: 'bearer' | 'x-auth-token' | 'cms';
  facebook: { appId: string; version: string; sdkUrl: string } | null;
  payments: PaymentOptions;
  /** Absent means `PLANS`. Read them with `planOf`. */
  plans?: Record<PlanPeriod, PlanChoices>;
  /** Absent means members, with no approval. */
  hosting?: HostingRules;
  /** Absent means none. */
  pages?: SitePages;
  /** Absent means the standard one. */
  navigation?: Navigation;
  /** Set in demo mode only. */
  demo: { accounts: DemoAccount[]; inboxPath: string } | null;
}

export const DEFAULT_SITE: Site = {
  // eslint-disable-next-line words/no-bare-string -- A name.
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
