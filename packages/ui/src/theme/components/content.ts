import type { ThemeOptions } from '@mui/material/styles';
import { transition, up } from '../tokens';
import { translucent, vars } from '../vars';
import { data } from './rules';

const { color, radius } = vars;

const roomy = { padding: 20, [up.sm]: { padding: 28 } };
/** Our Card holds fields and sticky parts, which must not be clipped. */
const open = { overflow: 'visible' };

/** Text, links and cards. */
export const content: ThemeOptions['components'] = {
  MuiTypography: {
    styleOverrides: {
      root: {
        overflowWrap: 'break-word',
        '&:where(h1, h2, h3):where(:not(.MuiTypography-noWrap))': { textWrap: 'balance' },
        variants: [
          // MUI's own `right` is an inline style, which is not mirrored.
          { props: data('align', 'end'), style: { textAlign: 'end' } },
          { props: data('strong', true), style: { fontWeight: 600 } },
          { props: data('numeric', true), style: { fontVariantNumeric: 'tabular-nums' } },
        ],
      },
    },
  },
  MuiLink: {
    styleOverrides: {
      root: {
        borderRadius: `min(2px, ${radius.small})`,
        overflowWrap: 'inherit',
        fontWeight: 520,
        textDecorationColor: translucent('currentColor', 45),
        textUnderlineOffset: '0.2em',
        transition: transition('color', 'text-decoration-color'),
        '&:hover': { textDecorationColor: 'currentColor' },
        variants: [
          {
            props: data('tone', 'quiet'),
            style: {
              color: 'inherit',
              fontWeight: 'inherit',
              textDecorationColor: 'transparent',
              '&:hover': { color: color.text },
            },
          },
        ],
      },
    },
  },
  MuiCard: {
    defaultProps: { variant: 'outlined' },
    styleOverrides: {
      root: {
        minWidth: 0,
        borderRadius: radius.large,
        variants: [
          { props: data('padding', 'none'), style: open },
          {
            props: data('padding', 'compact'),
            style: { ...open, padding: 16, borderRadius: radius.medium },
          },
          {
            props: data('padding', 'roomy'),
            // A variable, since a rule in a media query would beat an app's plain `padding`.
            style: {
              ...open,
              '--padding': '20px',
              padding: 'var(--padding)',
              [up.sm]: { '--padding': '28px' },
            },
          },
          { props: data('tone', 'raised'), style: { backgroundColor: color.raised } },
        ],
      },
    },
  },
  MuiCardContent: { styleOverrides: { root: { '&, &:last-child': roomy } } },
};
