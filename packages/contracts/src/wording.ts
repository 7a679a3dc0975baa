import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

type Tokens = ReturnType<typeof compileMessageOrThrow>;

export type WordingFault =
  | { kind: 'syntax' | 'tags' }
  | { kind: 'missing' | 'unknown' | 'notNumber' | 'noOther' | 'format'; name: string }
  | { kind: 'noForm' | 'unknownCase'; name: string; form: string };

/** A placeholder with more than a name, such as `{count, plural, …}`. */
interface Formatted {
  name: string;
  type: string;
  /** The names of its cases, with `=1` as `1`, or its style. */
  forms: string[];
}

interface Placeholders {
  /** As they are typed: `{title}` and `<link>`. */
  names: Set<string>;
  formatted: Formatted[];
  tagsPair: boolean;
}

const NUMERIC = ['number', 'plural', 'selectordinal'];
const WITH_CASES = ['plural', 'selectordinal', 'select'];
/** Enough counts to meet every form that a language has for everyday numbers. */
const COUNTS = 200;

const TAG = /<(\/?)([a-zA-Z0-9]+)(\/?)>/g;

function gather(tokens: Tokens | string, found: Placeholders): Placeholders {
  const open: string[] = [];
  for (const token of [tokens].flat()) {
    if (typeof token === 'string') {
      for (const [, closes, name = '', alone] of token.matchAll(TAG)) {
        found.names.add(`<${name}>`);
        if (closes) found.tagsPair &&= open.pop() === name;
        else if (!alone) open.push(name);
      }
      continue;
    }
    const [name, type, cases] = token;
    found.names.add(`{${name}}`);
    if (!type) continue;
    if (typeof cases !== 'object') {
      found.formatted.push({ name: `{${name}}`, type, forms: cases ? [String(cases)] : [] });
      continue;
    }
    const { offset: _, ...forms } = cases as Record<string, Tokens>;
    found.formatted.push({ name: `{${name}}`, type, forms: Object.keys(forms) });
    for (const form of Object.values(forms)) gather(form, found);
  }
  found.tagsPair &&= open.length === 0;
  return found;
}

const placeholdersOf = (text: string): Placeholders =>
  gather(compileMessageOrThrow(text), { names: new Set(), formatted: [], tagsPair: true });

/** A message's placeholders and tags, as they are typed. */
export const placeholdersIn = (source: string): string[] => [...placeholdersOf(source).names];

function lackingForm(forms: string[], language: string): string | undefined {
  const rules = new Intl.PluralRules(language);
  return Array.from({ length: COUNTS }, (_, count) => count)
    .filter((count) => !forms.includes(String(count)))
    .map((count) => rules.select(count))
    .find((form) => !forms.includes(form));
}

function formatFault(
  { name, type, forms }: Formatted,
  wanted: Formatted[],
  language?: string,
): WordingFault | null {
  const originals = wanted.filter((one) => one.name === name);
  if (originals.length === 0) return { kind: 'notNumber', name };
  const fits = (one: Formatted): boolean =>
    one.type === type || (NUMERIC.includes(one.type) && NUMERIC.includes(type));
  if (!originals.some(fits)) return { kind: 'format', name };
  const stray = forms.find((form) => !originals.some((one) => one.forms.includes(form)));
  if (!WITH_CASES.includes(type)) return stray ? { kind: 'format', name } : null;
  if (!forms.includes('other')) return { kind: 'noOther', name };
  if (type === 'select' && stray) return { kind: 'unknownCase', name, form: stray };
  const form = type === 'plural' && language && lackingForm(forms, language);
  return form ? { kind: 'noForm', name, form } : null;
}

/**
 * What keeps `wording` from standing in for the English `source`, or null if it can.
 * Given its `language`, a plural must also have each of that language's forms.
 */
export function wordingFault(
  source: string,
  wording: string,
  language?: string,
): WordingFault | null {
  let wanted: Placeholders, given: Placeholders;
  try {
    [wanted, given] = [placeholdersOf(source), placeholdersOf(wording)];
  } catch {
    return { kind: 'syntax' };
  }
  const unknown = [...given.names].find((name) => !wanted.names.has(name));
  if (unknown) return { kind: 'unknown', name: unknown };
  const missing = [...wanted.names].find((name) => !given.names.has(name));
  if (missing) return { kind: 'missing', name: missing };
  const faults = given.formatted.map((one) => formatFault(one, wanted.formatted, language));
  return faults.find(Boolean) ?? (given.tagsPair ? null : { kind: 'tags' });
}
