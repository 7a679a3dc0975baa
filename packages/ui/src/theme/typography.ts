import type { TypographyVariantsOptions } from '@mui/material/styles';
import { mergeOptions } from './mergeOptions';
import { fonts, type } from './tokens';

/** MUI's name for each step of the type scale. */
export const TYPOGRAPHY_VARIANTS = {
  display: 'h1',
  title: 'h2',
  heading: 'h3',
  subheading: 'h4',
  lead: 'subtitle1',
  body: 'body1',
  small: 'body2',
  caption: 'caption',
  overline: 'overline',
} as const satisfies Record<keyof typeof type, string>;

/** The type scale under MUI's names. An app's `fontFamily` replaces the body face; titles keep theirs. */
export function typography(theirs: TypographyVariantsOptions = {}): TypographyVariantsOptions {
  const { fontFamily = fonts.body, allVariants } = theirs;
  const variants = {
    ...Object.fromEntries(
      Object.entries(TYPOGRAPHY_VARIANTS).map(([step, name]) => [
        name,
        type[step as keyof typeof type],
      ]),
    ),
    h5: type.subheading,
    h6: type.subheading,
    subtitle2: { ...type.small, fontWeight: 600 },
    button: {
      fontFamily: fonts.body,
      fontSize: '0.9375rem',
      fontWeight: 600,
      lineHeight: 1.2,
      letterSpacing: 'inherit',
      textTransform: 'none',
    },
  };
  const ours = Object.entries(variants).map(([name, rules]) => [
    name,
    { ...rules, ...(rules.fontFamily === fonts.body && { fontFamily }), ...allVariants },
  ]);
  return mergeOptions({ fontFamily, ...Object.fromEntries(ours) }, theirs);
}
