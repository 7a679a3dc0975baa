import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { fonts, inkOn, vars } from '../../theme';

const Root = styled('span')({
  display: 'inline-grid',
  placeItems: 'center',
  flexShrink: 0,
  overflow: 'hidden',
  borderRadius: '50%',
  backgroundColor: vars.color.accentSoft,
  color: vars.color.accent,
  fontFamily: fonts.display,
  fontWeight: 700,
  lineHeight: 1,
  userSelect: 'none',
  '& img': { width: '100%', height: '100%', minHeight: 0, objectFit: 'cover' },
});

export interface AvatarProps {
  /** Its first letter stands in for a missing picture. */
  name: string;
  /** The picture's address. */
  src?: string | null;
  /** The colour behind the letter, as `#rrggbb`. */
  color?: string;
  /** Its width in pixels. */
  size?: number;
}

/** Use it beside a person's name. It is decoration, so the name must be given nearby. */
export function Avatar({ name, src, color, size = 40 }: AvatarProps): ReactNode {
  const [broken, setBroken] = useState<string>();
  const fill = color && /^#[\da-f]{6}$/i.test(color) && { background: color, color: inkOn(color) };
  return (
    <Root aria-hidden style={{ width: size, height: size, fontSize: size * 0.44, ...fill }}>
      {src && src !== broken ? (
        <img src={src} alt="" loading="lazy" onError={() => setBroken(src)} />
      ) : (
        (/[\p{L}\p{N}\p{Extended_Pictographic}]\p{M}*/u.exec(name)?.[0] ?? '?').toUpperCase()
      )}
    </Root>
  );
}
