import { compileMessage } from '@lingui/message-utils/compileMessage';

type Tokens = ReturnType<typeof compileMessage>;

const LENGTHENED: Record<string, string> = { a: 'áá', e: 'éé', i: 'íí', o: 'öö', u: 'üü' };

/** Doubles the vowels, which adds about 40 %. Tags such as `<link>` are left. */
const lengthen = (text: string): string =>
  text.replace(/<[^>]*>|[aeiou]/g, (found) => LENGTHENED[found] ?? found);

function reword(tokens: Tokens | string): Tokens {
  return [tokens].flat().map((token) => {
    if (typeof token === 'string') return lengthen(token);
    const [name, type, cases] = token;
    if (typeof cases !== 'object') return token;
    const forms = Object.entries(cases as Record<string, Tokens>).map(([form, words]) => [
      form,
      form === 'offset' ? words : reword(words),
    ]);
    return [name, type, Object.fromEntries(forms)];
  }) as Tokens;
}

/** English made long and odd, so that a cramped layout and a word outside the catalogue both show. */
export const pseudoOf = (english: Record<string, string>): Record<string, Tokens> =>
  Object.fromEntries(
    Object.entries(english).map(([id, text]) => [id, reword(compileMessage(text))]),
  );
