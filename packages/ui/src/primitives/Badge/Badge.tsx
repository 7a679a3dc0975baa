import { keyframes, styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { type, vars } from '../../theme';

const { color, radius } = vars;
const pulse = keyframes({ '50%': { opacity: 0.35 } });

const tone = (backgroundColor: string, ink: string) => ({ backgroundColor, color: ink });

const Root = styled('span')({
  ...type.caption,
  display: 'inline-flex',
  alignItems: 'center',
  gap: 5,
  flexShrink: 0,
  width: 'fit-content',
  minHeight: 22,
  padding: '2px 8px',
  borderRadius: `calc(${radius.small} * 0.75)`,
  fontWeight: 620,
  fontVariantNumeric: 'tabular-nums',
  whiteSpace: 'nowrap',
  ...tone(color.raised, color.text),
  '& svg': { width: 12, height: 12, strokeWidth: 2.5 },
  '&[data-tone="accent"]': tone(color.accentSoft, color.accent),
  '&[data-tone="solid"]': tone(color.accent, color.onAccent),
  '&[data-tone="success"]': tone(color.successSoft, color.success),
  '&[data-tone="danger"]': tone(color.dangerSoft, color.danger),
  '&[data-tone="info"]': tone(color.infoSoft, color.info),
  '&[data-tone="overlay"]': tone(color.scrim, color.onLive),
  '&[data-tone="live"]': {
    ...tone(color.live, color.onLive),
    letterSpacing: '0.06em',
    textTransform: 'uppercase',
    '&::before': {
      content: '""',
      width: 6,
      height: 6,
      borderRadius: '50%',
      backgroundColor: 'currentColor',
      animation: `${pulse} 1600ms ease-in-out 3`,
    },
  },
});

export interface BadgeProps {
  /** `overlay` and `solid` stand on artwork; `live` is only for what is on air now. */
  tone?: 'neutral' | 'accent' | 'solid' | 'success' | 'danger' | 'info' | 'overlay' | 'live';
  /** A word or two, with an optional icon. */
  children: ReactNode;
}

/** Use it for a short status or fact. It cannot be pressed. */
export function Badge({ tone = 'neutral', children }: BadgeProps): ReactNode {
  return <Root data-tone={tone}>{children}</Root>;
}
