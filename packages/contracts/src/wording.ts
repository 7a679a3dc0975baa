import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

type Tokens = ReturnType<typeof compileMessageOrThrow>;

export type WordingFault =
  | { kind: 'syntax' | 'tags' }
  | { kind: 'missing' | 'unknown' | 'notNumber' | 'noOther'; name: string };

interface Placeholders {
  /** As they are typed: `{title}` and `<link>`. */
  names: Set<string>;
  counted: Set<string>;
  withoutOther: Set<string>;
  tagsPair: boolean;
}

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
    if (type) found.counted.add(`{${name}}`);
    if (typeof cases !== 'object') continue;
    const { offset: _, ...forms } = cases as Record<string, Tokens>;
    if (!('other' in forms)) found.withoutOther.add(`{${name}}`);
    for (const form of Object.values(forms)) gather(form, found);
  }
  found.tagsPair &&= open.length === 0;
  return found;
}

const placeholdersOf = (text: string): Placeholders =>
  gather(compileMessageOrThrow(text), {
    names: new Set(),
    counted: new Set(),
    withoutOther: new Set(),
    tagsPair: true,
  });

/** What keeps `wording` from standing in for the English `source`, or null if it can. */
export function wordingFault(source: string, wording: string): WordingFault | null {
  let wanted, given;
  try {
    [wanted, given] = [placeholdersOf(source), placeholdersOf(wording)];
  } catch {
    return { kind: 'syntax' };
  }
  const faults = [
    ['unknown', [...given.names].find((name) => !wanted.names.has(name))],
    ['missing', [...wanted.names].find((name) => !given.names.has(name))],
    ['notNumber', [...given.counted].find((name) => !wanted.counted.has(name))],
    ['noOther', [...given.withoutOther][0]],
  ] as const;
  for (const [kind, name] of faults) if (name) return { kind, name };
  return given.tagsPair ? null : { kind: 'tags' };
}
