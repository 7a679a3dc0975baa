/** `Intl`'s formatters in the language in use. Making one costs far more than using it, so they are kept. */
import { voice } from './i18n';

function kept<Options, Format>(
  Maker: new (locale: string, options?: Options) => Format,
): (options?: Options) => Format {
  const made = new Map<string, Format>();
  return (options) => {
    const { locale } = voice();
    const key = locale + JSON.stringify(options);
    const format = made.get(key) ?? new Maker(locale, options);
    made.set(key, format);
    return format;
  };
}

export const numberFormat = kept<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const dateFormat = kept<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(
  Intl.DateTimeFormat,
);
export const relativeFormat = kept<Intl.RelativeTimeFormatOptions, Intl.RelativeTimeFormat>(
  Intl.RelativeTimeFormat,
);
