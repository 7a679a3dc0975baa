import { keyframes } from '@emotion/react';
import type { ThemeOptions } from '@mui/material/styles';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import { createElement } from 'react';
import { translucent, vars } from '../vars';
import { FORCED_COLORS, highlighted, TONES } from './rules';

const { color, radius } = vars;

const icon = (shape: typeof Info) => createElement(shape, { size: 20 });
const breathe = keyframes({ '50%': { opacity: 0.5 } });

/** Alerts, progress and skeletons. */
export const feedback: ThemeOptions['components'] = {
  MuiAlert: {
    defaultProps: {
      iconMapping: {
        info: icon(Info),
        success: icon(CircleCheck),
        warning: icon(TriangleAlert),
        error: icon(CircleAlert),
      },
    },
    styleOverrides: {
      root: {
        gap: 12,
        padding: '12px 16px',
        border: '1px solid transparent',
        borderRadius: radius.medium,
        textAlign: 'start',
        overflowWrap: 'anywhere',
        '& strong': { fontWeight: 620 },
        variants: TONES.flatMap(({ name, ink, wash }) => {
          const tone = { color: color.text, '& .MuiAlert-icon': { color: ink } };
          const is = (variant: string): object => ({ colorSeverity: name, variant });
          return [
            {
              props: is('standard'),
              style: { ...tone, backgroundColor: wash, borderColor: translucent(ink, 28) },
            },
            { props: is('outlined'), style: { ...tone, borderColor: ink } },
            {
              props: is('filled'),
              style: { backgroundColor: ink, color: `var(--hl-palette-${name}-contrastText)` },
            },
          ];
        }),
      },
      icon: { margin: 0, padding: 0, opacity: 1 },
      message: { flex: 1, padding: 0, overflow: 'visible' },
      action: { alignItems: 'center', marginBlock: -8, padding: 0 },
    },
  },
  MuiAlertTitle: {
    styleOverrides: {
      root: { margin: 0, font: 'inherit', letterSpacing: 'inherit', fontWeight: 620 },
    },
  },
  MuiCircularProgress: {
    defaultProps: { disableShrink: true, enableTrackSlot: true },
    styleOverrides: {
      root: { flexShrink: 0, animationDuration: '800ms' },
      // A button sizes every drawing inside it.
      svg: { '&&&': { width: '100%', height: '100%' } },
      track: { opacity: 0.25 },
      circleDisableShrink: { strokeDasharray: '32px, 200px' },
    },
  },
  MuiLinearProgress: {
    styleOverrides: {
      root: {
        height: 6,
        borderRadius: `min(3px, ${radius.small})`,
        backgroundColor: color.border,
        [FORCED_COLORS]: { outline: '1px solid CanvasText' },
      },
      bar: { [FORCED_COLORS]: highlighted },
    },
  },
  MuiSkeleton: {
    styleOverrides: {
      root: {
        maxWidth: '100%',
        backgroundColor: color.raised,
        [FORCED_COLORS]: { border: '1px solid GrayText' },
        variants: [
          {
            props: { animation: 'pulse' },
            style: { animation: `${breathe} 1600ms ease-in-out infinite` },
          },
          {
            props: { variant: 'text' },
            style: {
              height: '1lh',
              transform: 'scaleY(0.7)',
              transformOrigin: 'center',
              borderRadius: radius.small,
            },
          },
          { props: { variant: 'rounded' }, style: { borderRadius: radius.medium } },
          { props: { variant: 'circular' }, style: { height: 'auto', aspectRatio: '1' } },
        ],
      },
    },
  },
};
