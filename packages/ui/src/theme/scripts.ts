/** What a language's writing needs beyond the brand's type: a font, and its own spacing and line breaks. */
import { SOURCE_LANGUAGE } from '@houselights/contracts/i18n';

export type Script = 'Arab' | 'Jpan';

export const SCRIPT_FAMILIES: Record<Script, string> = {
  Arab: '"Noto Sans Arabic Variable"',
  Jpan: '"Noto Sans JP Variable"',
};

/** The language's script, where it is one that has a font of its own. */
export function scriptOf(language: string): Script | undefined {
  if (language === SOURCE_LANGUAGE) return undefined;
  const { script = '' } = new Intl.Locale(language).maximize();
  return script in SCRIPT_FAMILIES ? (script as Script) : undefined;
}

/** Codes and addresses, which are written alike in every language. */
const VERBATIM = 'input, code, pre, [dir="ltr"]:not(html)';
const HEADINGS = 'h1, h2, h3, h4';

/** As a style sheet, which applies under a `lang` attribute. Empty for a language that needs none. */
export function languageStyles(language: string): string {
  const script = scriptOf(language);
  const within = `:lang(${language})`;
  // Spacing would tear joined letters apart, and their marks need more room than Latin titles leave.
  if (script === 'Arab')
    return `*${within}:not(${VERBATIM}) { letter-spacing: 0 !important; text-transform: none !important; }
      *${within}:is(${HEADINGS}) { line-height: 1.4 !important; }`;
  if (script === 'Jpan')
    return `*${within} { line-break: strict; }
      *${within}:is(${HEADINGS}) { line-height: 1.3 !important; letter-spacing: 0 !important; word-break: auto-phrase; }`;
  if (/^de\b/.test(language))
    return `[lang]${within} { hyphens: auto; hyphenate-limit-chars: 10 4 4; }
      ${VERBATIM} { hyphens: manual; }`;
  return '';
}
