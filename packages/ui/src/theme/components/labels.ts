import { keyframes } from '@emotion/react';
import type { ThemeOptions } from '@mui/material/styles';
import { fonts, type } from '../tokens';
import { vars } from '../vars';
import { data, FORCED_COLORS } from './rules';

const { color, radius } = vars;

const pulse = keyframes({ '50%': { opacity: 0.35 } });
const fill = (backgroundColor: string, ink: string) => ({ backgroundColor, color: ink });

/** Our Badge stands in a line of its own, where MUI's hangs on the corner of something. */
const label = {
  position: 'static',
  display: 'inline-flex',
  flexShrink: 0,
  width: 'fit-content',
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
  accent: fill(color.accentSoft, color.accent),
  solid: fill(color.accent, color.onAccent),
  success: fill(color.successSoft, color.success),
  info: fill(color.infoSoft, color.info),
  warning: fill(color.warningSoft, color.warning),
  danger: fill(color.dangerSoft, color.danger),
  overlay: fill(color.scrim, color.onLive),
  live,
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
      badge: {
        fontWeight: 620,
        fontVariantNumeric: 'tabular-nums',
        letterSpacing: 0,
        variants: [
          { props: { color: 'default' }, style: LABEL_TONES.neutral },
          ...Object.entries(LABEL_TONES).map(([tone, own]) => ({
            props: data('tone', tone),
            style: { ...label, ...own },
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
