import { findNodeAtLocation, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { number, object, string, ValidationError } from 'yup';
import type { Brand } from '../site';

export const MAX_RADIUS_PX = 64;

const COLOR = '${path} must be a colour such as #ffb020';
const RADIUS = `\${path} must be a number from 0 to ${MAX_RADIUS_PX}`;
const VERSION = '${path} must be 1';
const GROUP = '${path} must be a group of values between { and }';

const color = string()
  .typeError(COLOR)
  .required(COLOR)
  .matches(/^#[0-9a-f]{6}$/i, COLOR);
const colors = object({
  accent: color,
  background: color,
  surface: color,
  raised: color,
}).typeError(GROUP);
const radius = number()
  .typeError(RADIUS)
  .required(RADIUS)
  .min(0, RADIUS)
  .max(MAX_RADIUS_PX, RADIUS);

/** The file that Storybook's Theme page saves and the site loads. */
export const brandSchema = object({
  version: number<1>().typeError(VERSION).required(VERSION).oneOf([1], VERSION),
  dark: colors,
  light: colors,
  radii: object({ small: radius, medium: radius, large: radius }).typeError(GROUP),
});

const SYNTAX: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is neither a number nor text in straight double quotes',
  PropertyNameExpected:
    'a name in double quotes is missing, or the comma before it is one too many',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more after the closing }',
  InvalidCommentToken: 'JSON takes no comments',
  UnexpectedEndOfString: 'a closing quote is missing',
};

/** PowerShell saves text as UTF-16. */
function textOf(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Reads a brand file, or throws what is wrong with it and where. */
export function readBrand(bytes: Uint8Array): Brand {
  const text = textOf(bytes);
  if (!text.trim()) throw new Error('it is empty.');
  if (text.includes('\0')) throw new Error('it is not UTF-8 text. Save it as UTF-8.');
  const fault = (offset: number, cause: string): Error => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    return new Error(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}.`);
  };
  // JSON.parse words its faults differently in each engine, and often without a place.
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (first)
    throw fault(first.offset, SYNTAX[printParseErrorCode(first.error)] ?? 'this is not JSON');
  if (tree?.type !== 'object') throw fault(tree?.offset ?? 0, 'it must begin with {');
  try {
    return brandSchema.validateSync(JSON.parse(text), { stripUnknown: true });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const value = findNodeAtLocation(tree, error.path?.split('.') ?? []);
    throw value ? fault(value.offset, error.message) : new Error(`${error.path} is missing.`);
  }
}
