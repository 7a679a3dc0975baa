import {
  DEFAULT_FIELD_MINIMUMS,
  DEFAULT_SITE,
  OUTSIDE_LINKS,
  type OutsideLink,
  type Site,
  type UnaskedField,
} from '@houselights/contracts/site';
import { isLocalPath } from '@houselights/contracts/paths';
import { readSettings, setting, type Config } from '../platform';
import { readBrandFile } from './brandFile';

const link = setting
  .text()
  .test(
    'link',
    '${path} must be an http(s) address or a path on this site',
    (value) =>
      value === undefined ||
      isLocalPath(value) ||
      (/^https?:\/\//.test(value) && URL.canParse(value)),
  );

/** `myLots` is set by `LINK_MY_LOTS`. */
const variableOf = (name: OutsideLink): string =>
  `LINK_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

function readLinks(config: Config): Site['links'] {
  const given = readSettings(
    config.env,
    Object.fromEntries(OUTSIDE_LINKS.map((name) => [variableOf(name), link])),
  );
  return Object.fromEntries(
    OUTSIDE_LINKS.map((name) => [name, given[variableOf(name)]]).filter(([, value]) => value),
  ) as Site['links'];
}

/** The operator's public settings. The demo and the social login add theirs. */
export function readSite(config: Config, payments = DEFAULT_SITE.payments): Site {
  const minimum = setting.integer(1, 30);
  const given = readSettings(config.env, {
    SITE_NAME: setting.text().max(40),
    SITE_LOGO_URL: link,
    TOKEN_SYMBOL: setting
      .text()
      .matches(
        /^(?!BNB$)[A-Z][A-Z0-9]{1,10}$/,
        '${path} must be 2 to 11 capitals or digits, and not BNB',
      )
      .default(DEFAULT_SITE.tokenSymbol),
    ENVIRONMENT_LABEL: setting.text().max(20).default(config.mode),
    BRAND_FILE: setting.text(),
    AUTH_HEADER_MODE: setting.choice(['bearer', 'x-auth-token', 'cms'] as const).default('bearer'),
    ASK_BIRTH_DATE: setting.flag().default(true),
    ASK_SEX: setting.flag().default(true),
    MIN_USER_NAME_LENGTH: minimum.default(DEFAULT_FIELD_MINIMUMS.userName),
    MIN_PASSWORD_LENGTH: minimum.default(DEFAULT_FIELD_MINIMUMS.password),
    MIN_FIRST_NAME_LENGTH: minimum.default(DEFAULT_FIELD_MINIMUMS.firstName),
    MIN_LAST_NAME_LENGTH: minimum.default(DEFAULT_FIELD_MINIMUMS.lastName),
    MIN_EVENT_TITLE_LENGTH: minimum.default(DEFAULT_FIELD_MINIMUMS.eventTitle),
  });
  const unasked: UnaskedField[] = [];
  if (!given.ASK_BIRTH_DATE) unasked.push('birthDate');
  if (!given.ASK_SEX) unasked.push('gender');
  const brand = given.BRAND_FILE ? readBrandFile(given.BRAND_FILE) : null;
  return {
    ...DEFAULT_SITE,
    name: given.SITE_NAME ?? brand?.name ?? DEFAULT_SITE.name,
    url: config.publicUrl,
    logoUrl: given.SITE_LOGO_URL ?? null,
    currency: config.currency,
    tokens: config.tokens,
    tokenSymbol: given.TOKEN_SYMBOL,
    environment: given.ENVIRONMENT_LABEL,
    brand,
    links: readLinks(config),
    payments,
    headerMode: given.AUTH_HEADER_MODE,
    ...(unasked.length > 0 && { unasked }),
    fieldMinimums: {
      userName: given.MIN_USER_NAME_LENGTH,
      password: given.MIN_PASSWORD_LENGTH,
      firstName: given.MIN_FIRST_NAME_LENGTH,
      lastName: given.MIN_LAST_NAME_LENGTH,
      eventTitle: given.MIN_EVENT_TITLE_LENGTH,
    },
  };
}
