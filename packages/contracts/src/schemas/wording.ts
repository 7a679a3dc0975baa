import { array, object, string, type ObjectSchema } from 'yup';
import { t } from '../i18n';
import type { SiteMessage } from '../languages';
import type { SiteLanguages } from '../site';
import { wordingFault, type WordingFault } from '../wording';

/** A wording may be this long, or so many times as long as the English. */
const ALWAYS_FITS = 300;
const TIMES_THE_ENGLISH = 3;

export function languagesSchema(shipped: readonly string[]): ObjectSchema<SiteLanguages> {
  const noneOn = (): string => t('Switch on at least one language.');
  const notOn = (): string => t('The default must be a language that is on.');
  return object({
    on: array(
      string()
        .required()
        .oneOf(shipped, () => t('This site is not offered in that language.')),
    )
      .required(noneOn)
      .min(1, noneOn),
    default: string()
      .required(notOn)
      .test('on', notOn, (value, { parent }) =>
        [(parent as Partial<SiteLanguages>).on].flat().includes(value),
      ),
  });
}

function explain(fault: WordingFault, text: string): string {
  switch (fault.kind) {
    case 'syntax':
      return t(
        'This wording cannot be read. Check that every brace is closed, and that plural forms keep their English names.',
      );
    case 'tags':
      return t('Each tag must open before it closes, as in the English.');
    case 'missing':
      return text.includes("'{")
        ? t(
            '{name} is missing. A straight apostrophe before a brace makes it plain text: use ’ instead.',
            { name: fault.name },
          )
        : t('{name} is missing. Keep every placeholder.', { name: fault.name });
    case 'unknown':
      return t('This message has no {name}. Use only its own placeholders.', { name: fault.name });
    case 'notNumber':
      return t('{name} is not a number, so it can have no forms.', { name: fault.name });
    case 'format':
      return t('{name} cannot be formatted in that way. Write it as in the English.', {
        name: fault.name,
      });
    case 'noOther':
    case 'noForm':
      return t('{name} also needs the form “{form}”.', {
        name: fault.name,
        form: 'form' in fault ? fault.form : 'other',
      });
    case 'unknownCase':
      return t('{name} is never “{form}”. Keep the names of its cases as in the English.', {
        name: fault.name,
        form: fault.form,
      });
  }
}

type Original = Pick<SiteMessage, 'english' | 'shipped'>;

function problemOf(text: string, { english, shipped }: Original, language: string): string | null {
  if (text === shipped) return null;
  const most = Math.max(ALWAYS_FITS, TIMES_THE_ENGLISH * english.length);
  if (text.trim() === '') return t('Write a wording, or restore the shipped one.');
  if (text.length > most)
    return t(
      '{most, plural, one {This wording can have at most # character.} other {This wording can have at most # characters.}}',
      { most },
    );
  // It may be a mail's subject, or a cell of a table.
  if (/[\r\n]/.test(text) && !english.includes('\n')) return t('Keep this wording on one line.');
  const fault = wordingFault(english, text, language);
  return fault && explain(fault, text);
}

/** The operator's own wording of one message. The shipped one always passes. */
export function wordingSchema(message: Original, language: string): ObjectSchema<{ text: string }> {
  return object({
    text: string()
      .default('')
      .test('wording', (text, { createError }) => {
        const problem = problemOf(text, message, language);
        // As a function, so that yup does not expand `${…}` in it.
        return problem === null || createError({ message: () => problem });
      }),
  });
}
