import { keyframes } from '@emotion/react';
import type { ThemeOptions } from '@mui/material/styles';
import { fonts, type } from '../tokens';
import { vars } from '../vars';
import { data, FORCED_COLORS, TONES } from './rules';

const { color, radius } = vars;

const pulse = keyframes({ '50%': { opacity: 0.35 } });
const fill = (backgroundColor: string, ink: string) => ({ backgroundColor, color: ink });

/** Our Badge stands in a line of its own, where MUI's hangs on the corner of something. */
const label = {
  position: 'static',
  zIndex: 'auto',
  flexWrap: 'nowrap',
  gap: 5,
  height: 'auto',
  minHeight: 22,
  padding: '2px 8px',
  borderRadius: `calc(${radius.small} * 0.75)`,
  lineHeight: type.caption.lineHeight,
  whiteSpace: 'nowrap',
  transform: 'none',
  '& svg': { width: 12, height: 12, strokeWidth: 2.5 },
} as const;

const live = {
  ...fill(color.live, color.onLive),
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
  '&::before': {
    content: '""',
    border: '3px solid',
    borderRadius: '50%',
    animation: `${pulse} 1600ms ease-in-out 3`,
  },
} as const;

const LABEL_TONES = {
  neutral: fill(color.raised, color.text),
  solid: fill(color.accent, color.onAccent),
  overlay: fill(color.scrim, color.onLive),
  live,
  ...Object.fromEntries(TONES.map(({ name, ink, wash }) => [name, fill(wash, ink)])),
};

/** Avatars, badges and tooltips. */
export const labels: ThemeOptions['components'] = {
  MuiAvatar: {
    styleOverrides: {
      root: {
        ...fill(color.accentSoft, color.accent),
        display: 'inline-flex',
        fontFamily: fonts.display,
        fontSize: '1.1rem',
        fontWeight: 700,
      },
    },
  },
  MuiBadge: {
    styleOverrides: {
      root: {
        variants: [
          {
            props: data('label', true),
            style: { position: 'static', width: 'fit-content', verticalAlign: 'baseline' },
          },
        ],
      },
      badge: {
        fontWeight: 620,
        fontVariantNumeric: 'tabular-nums',
        letterSpacing: 0,
        variants: [
          { props: { color: 'default' }, style: fill(color.raised, color.text) },
          { props: data('label', true), style: label },
          ...Object.entries(LABEL_TONES).map(([tone, style]) => ({
            props: data('tone', tone),
            style,
          })),
        ],
      },
    },
  },
  MuiTooltip: {
    defaultProps: { placement: 'top' },
    styleOverrides: {
      tooltip: {
        ...type.caption,
        ...fill(color.text, color.background),
        '--_spacing': '8px',
        maxWidth: 260,
        padding: '8px 10px',
        borderRadius: radius.small,
        [FORCED_COLORS]: { border: '1px solid' },
      },
      arrow: { color: color.text },
    },
  },
};
