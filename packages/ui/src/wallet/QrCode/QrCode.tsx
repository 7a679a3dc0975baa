import { styled } from '@mui/material/styles';
import { useMemo, type ReactNode } from 'react';
import { vars } from '../../theme';
import QRCode from 'qrcode';

/** The blank modules that scanners need around a code. */
const QUIET_ZONE = 4;

const Root = styled('svg')({
  display: 'block',
  flexShrink: 0,
  maxWidth: '100%',
  height: 'auto',
  borderRadius: vars.radius.medium,
  backgroundColor: '#fff',
});

export interface QrCodeProps {
  /** What it encodes. */
  value: string;
  /** What it is, for those who cannot see it. */
  label: string;
  /** Its width in pixels. */
  size?: number;
}

/** Use it to hand an address to a phone, beside the same in text. It is black on white in both modes, for scanners. */
export function QrCode({ value, label, size = 184 }: QrCodeProps): ReactNode {
  const { path, side } = useMemo(() => {
    const { data, size: count } = QRCode.create(value).modules;
    const squares = Array.from(data, (dark, at) =>
      dark ? `M${at % count} ${Math.floor(at / count)}h1v1h-1z` : '',
    );
    return { path: squares.join(''), side: count + 2 * QUIET_ZONE };
  }, [value]);
  return (
    <Root
      role="img"
      aria-label={label}
      width={size}
      height={size}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={path} />
    </Root>
  );
}
