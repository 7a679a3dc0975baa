import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { transition, vars } from '../../theme';

const Track = styled('div')({
  height: 6,
  marginTop: 4,
  overflow: 'hidden',
  borderRadius: 3,
  backgroundColor: vars.color.border,
  '& div': { height: '100%', backgroundColor: vars.color.accent, transition: transition('width') },
});

export const percentOf = (share: number): number => Math.floor(share * 100);

/** `share` is from 0 to 1. */
export function Progress({ label, share }: { label: string; share: number }): ReactNode {
  return (
    <Track role="progressbar" aria-label={label} aria-valuenow={percentOf(share)}>
      <div style={{ width: `${share * 100}%` }} />
    </Track>
  );
}
