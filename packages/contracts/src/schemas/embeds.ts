import { object, type ObjectSchema } from 'yup';
import { MAX_EMBED_ORIGINS } from '../embeds';
import { isolate, t } from '../i18n';
import { refuse, text } from './fields';

const ANY_SUBDOMAIN = /^(\w+:\/\/)\*\./;
const ANY_PORT = /:\*\/?$/;
/** Nothing in it can end a source or a directive of the content security policy. */
const ORIGIN = /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

/** As `frame-ancestors` takes it, or null. A path is dropped, and a bare name is taken for https. */
function originOf(typed: string): string | null {
  const whole = typed.includes('://') ? typed : `https://${typed}`;
  let url: URL;
  try {
    url = new URL(whole.replace(ANY_SUBDOMAIN, '$1').replace(ANY_PORT, ''));
  } catch {
    return null;
  }
  const { origin, hostname, port, username } = url;
  const [anySubdomain, anyPort] = [ANY_SUBDOMAIN.test(whole), ANY_PORT.test(whole)];
  const isWebsite = hostname.includes('.') || (hostname === 'localhost' && !anySubdomain);
  if (!ORIGIN.test(origin) || !isWebsite || username || (anyPort && port)) return null;
  return (anySubdomain ? origin.replace('://', '://*.') : origin) + (anyPort ? ':*' : '');
}

const entriesOf = (typed: string): string[] => typed.split(/[\s,]+/).filter(Boolean);

/** The origins in a list that has passed `embedOriginsSchema`, each once. */
export const readOrigins = (typed: string): string[] => [
  ...new Set(entriesOf(typed).flatMap((entry) => originOf(entry) ?? [])),
];

export interface EmbedOriginsValues {
  /** One on each line. */
  origins: string;
}

export function embedOriginsSchema(): ObjectSchema<EmbedOriginsValues> {
  const label = (): string => t('Allowed websites');
  return object({
    // The list becomes a header, and many proxies take no more than 4 kB of those.
    origins: refuse(text({ label, required: false, max: 2000, multiline: true }), (typed) => {
      const entries = entriesOf(typed);
      if (entries.length > MAX_EMBED_ORIGINS)
        return t('At most {max, number} websites can be allowed.', { max: MAX_EMBED_ORIGINS });
      const wrong = entries.find((entry) => !originOf(entry));
      return wrong
        ? t('“{entry}” is not the address of a website. Write it like https://band.example.', {
            entry: isolate(wrong.slice(0, 100)),
          })
        : null;
    }),
  });
}
