import { findNodeAtLocation, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import {
  number,
  object,
  string,
  ValidationError,
  type ObjectSchema,
  type ObjectShape,
  type StringSchema,
} from 'yup';
import { list, t } from '../i18n';
import { BUNDLED_TYPEFACES, type Brand } from '../site';
import { fontAsset, pictureAsset, type Fault } from './brandAssets';
import { messageOf } from './faults';

export const MAX_RADIUS_PX = 64;
/** Of a whole brand, with the fonts and pictures that it carries. */
export const MAX_BRAND_BYTES = 4 * 1024 * 1024;
/** The most characters in each of a brand's texts. */
export const MAX_BRAND_TEXT = { name: 40, headline: 60, lead: 120 };

const COLOR: Fault = ({ path }) => t('{path} must be a colour such as #ffb020', { path });
const RADIUS: Fault = ({ path }) =>
  t('{path} must be a number from 0 to {max}', { path, max: MAX_RADIUS_PX });
const VERSION: Fault = ({ path }) => t('{path} must be 1', { path });
const GROUP: Fault = ({ path }) =>
  t('{path} must be a group of values between {open} and {close}', { path, open: '{', close: '}' });
const ASPECT: Fault = ({ path }) =>
  t('{path} must be the logo’s width divided by its height, from 0.25 to 16', { path });
const FAMILY: Fault = ({ path }) =>
  t('{path} must be a name of up to 40 letters, digits, spaces and hyphens', { path });
const MISSING: Fault = ({ path }) => t('{path} is missing', { path });

const optionalColor = string()
  .typeError(COLOR)
  .matches(/^#[0-9a-f]{6}$/i, COLOR);
const color = optionalColor.required(COLOR);
const colors = object({
  accent: color,
  background: color,
  surface: color,
  raised: color,
  text: optionalColor,
  danger: optionalColor,
  warning: optionalColor,
  success: optionalColor,
  info: optionalColor,
  live: optionalColor,
}).typeError(GROUP);
const radius = number()
  .typeError(RADIUS)
  .required(RADIUS)
  .min(0, RADIUS)
  .max(MAX_RADIUS_PX, RADIUS);

function words(most: number): StringSchema {
  const message: Fault = ({ path }) =>
    t('{path} must be one line of 1 to {most, plural, one {# character} other {# characters}}', {
      path,
      most,
    });
  return string()
    .typeError(message)
    .transform((value: unknown) => (typeof value === 'string' ? value.trim() : value))
    .max(most, message)
    .matches(/^[^\p{Cc}\p{Surrogate}]+$/u, message);
}

function oneOf<const T extends string>(...choices: T[]): StringSchema<T | undefined> {
  const message: Fault = ({ path }) =>
    t('{path} must be {choices}', { path, choices: list(choices, 'disjunction') });
  return string<T>().typeError(message).oneOf(choices, message);
}

/** A group that may be left out. A misspelt name in it is refused, since nothing else would show it. */
const part = <S extends ObjectShape>(fields: S) =>
  object(fields)
    .typeError(GROUP)
    .default(undefined)
    .optional()
    .test('names', (_, { originalValue, path, createError }) => {
      const names = Object.keys(fields);
      const stray = Object.keys((originalValue ?? {}) as object).find(
        (name) => !names.includes(name),
      );
      const message = (): string =>
        t('{path} takes {names}, but not {stray}', { path, names: names.join(', '), stray });
      return stray === undefined || createError({ message });
    });

const typeface = part({
  family: string()
    .typeError(FAMILY)
    .required(FAMILY)
    .matches(/^[\p{L}\p{N} -]{1,40}$/u, FAMILY)
    .test(
      'bundled',
      ({ path }) =>
        t('{path} must be one of {typefaces}, or have a file beside it', {
          path,
          typefaces: BUNDLED_TYPEFACES.join(', '),
        }),
      (family, { parent }) =>
        'file' in (parent as object) || BUNDLED_TYPEFACES.some((name) => name === family),
    ),
  file: fontAsset,
  boldFile: fontAsset.test(
    'regular',
    ({ path }) => t('{path} needs the regular weight beside it, as file', { path }),
    (bold, { parent }) => bold === undefined || 'file' in (parent as object),
  ),
  fallback: oneOf('serif', 'sans-serif'),
});

const planArt = part({ color, picture: pictureAsset });

/** The file that Storybook's Theme page saves and the site loads. */
export const brandSchema: ObjectSchema<Brand> = object({
  version: number<1>().typeError(VERSION).required(VERSION).oneOf([1], VERSION),
  name: words(MAX_BRAND_TEXT.name),
  dark: colors,
  light: colors,
  radii: object({ small: radius, medium: radius, large: radius }).typeError(GROUP),
  typefaces: part({ display: typeface, body: typeface }).test(
    'families',
    ({ path }) => t('{path} gives two different files the same family name', { path }),
    ({ display, body } = {}) =>
      !display?.file || !body?.file || display.family !== body.family || display.file === body.file,
  ),
  logo: part({
    kind: oneOf('mark', 'wordmark').required(MISSING),
    aspect: number().typeError(ASPECT).required(ASPECT).min(0.25, ASPECT).max(16, ASPECT),
    picture: pictureAsset.required(MISSING),
    lightPicture: pictureAsset,
  }),
  login: part({
    picture: pictureAsset,
    headline: words(MAX_BRAND_TEXT.headline),
    lead: words(MAX_BRAND_TEXT.lead),
  }),
  plans: part({ Month: planArt, Season: planArt, Year: planArt }),
}).test(
  'size',
  () =>
    t('its fonts and pictures take the brand over its limit of {megabytes} MB', {
      megabytes: MAX_BRAND_BYTES / 1024 / 1024,
    }),
  (brand) => JSON.stringify(brand ?? null).length <= MAX_BRAND_BYTES,
);

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, () => string>> = {
  InvalidSymbol: () => t('this is neither a number nor text in straight double quotes'),
  PropertyNameExpected: () =>
    t('a name in double quotes is missing, or the comma before it is one too many'),
  ValueExpected: () => t('a value is missing'),
  ColonExpected: () => t('a colon is missing'),
  CommaExpected: () => t('a comma is missing before this'),
  CloseBraceExpected: () => t('a closing {mark} is missing', { mark: '}' }),
  CloseBracketExpected: () => t('a closing {mark} is missing', { mark: ']' }),
  EndOfFileExpected: () => t('there is more after the closing {mark}', { mark: '}' }),
  InvalidCommentToken: () => t('JSON takes no comments'),
  UnexpectedEndOfString: () => t('a closing quote is missing'),
};

/** PowerShell saves text as UTF-16. */
function textOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Reads a brand file, or throws what is wrong with it and where. */
export function readBrand(bytes: Uint8Array): Brand {
  const text = textOf(bytes);
  if (!text.trim()) throw new Error(t('it is empty.'));
  if (text.includes('\0')) throw new Error(t('it is not UTF-8 text. Save it as UTF-8.'));
  const fault = (offset: number, cause: string): Error => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    return new Error(
      t('line {line}, column {column}: {cause}.', { line: lines.length, column, cause }),
    );
  };
  // JSON.parse words its faults differently in each engine, and often without a place.
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (first)
    throw fault(
      first.offset,
      SYNTAX[printParseErrorCode(first.error)]?.() ?? t('this is not JSON'),
    );
  if (tree?.type !== 'object')
    throw fault(tree?.offset ?? 0, t('it must begin with {mark}', { mark: '{' }));
  try {
    return brandSchema.validateSync(JSON.parse(text), { stripUnknown: true });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    if (!error.path) throw new Error(`${error.message}.`, { cause: error });
    const value = findNodeAtLocation(tree, error.path.split('.'));
    throw value
      ? fault(value.offset, messageOf(error))
      : new Error(t('{path} is missing.', { path: error.path }));
  }
}
