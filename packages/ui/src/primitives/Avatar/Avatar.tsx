import MuiAvatar from '@mui/material/Avatar';
import type { ReactNode } from 'react';
import { inkOn } from '../../theme';

export interface AvatarProps {
  /** Its first letter stands in for a missing picture. */
  name: string;
  /** The picture's address. */
  src?: string | null;
  /** The colour behind the letter, as `#rrggbb`. */
  color?: string;
  /** Its width in pixels; 40 by default. */
  size?: number;
}

/** Use it beside a person's name. It is decoration, so the name must be given nearby. */
export function Avatar({ name, src, color, size }: AvatarProps): ReactNode {
  const fill = color && /^#[\da-f]{6}$/i.test(color) && { background: color, color: inkOn(color) };
  const box = size !== undefined && { width: size, height: size, fontSize: size * 0.44 };
  return (
    <MuiAvatar
      aria-hidden
      component="span"
      src={src ?? undefined}
      alt=""
      style={{ ...box, ...fill }}
    >
      {(/[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u.exec(name)?.[0] ?? '?').toUpperCase()}
    </MuiAvatar>
  );
}
