import { decimalMark } from '@houselights/contracts/money';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { VisuallyHidden } from '../../primitives';
import { vars } from '../../theme';

/** By the decimal mark: an optional "≈", the whole part with its sign, the decimals and an optional unit. */
const AMOUNT = {
  '.': /^(≈ )?([^ \d\p{Lo}]*\d[\d,’]*)(\.\d+)?(\s\S+)?$/u,
  ',': /^(≈ )?([^ \d\p{Lo}]*\d+(?:[.\u00a0\u202f]\d{3})*)(,\d+)?(\s\S+)?$/u,
};
/** Two decimals, or in an amount below one as many as reach its second digit that counts. */
const LEADING = { large: /^.\d{1,2}/, small: /^.(0*[1-9]\d?|00?)/ };
/** A figure's width in ems, with a little to spare. */
const DIGIT_EM = 0.66;

const Digits = styled('span')({
  fontVariantNumeric: 'tabular-nums',
  whiteSpace: 'nowrap',
  '& [data-quiet]': { color: vars.color.textMuted, fontWeight: 400 },
  '& [data-tail]': {
    display: 'inline-block',
    minWidth: 'var(--hl-figure-tail, 0)',
    textAlign: 'start',
    whiteSpace: 'pre',
  },
});

// Positioned, so that the hidden copy scrolls with it and widens nothing.
const Root = styled('span')({ position: 'relative' });

interface FigureProps {
  /** Such as "≈ 0.250000000 BNB". Anything that is no amount is left as it is. */
  children: string;
  /** Gives what follows the whole part the width `--hl-figure-tail`, so that a column's points line up. */
  aligned?: boolean;
}

/** An amount with its trailing digits quieter. Where it has no room, it shrinks to its CSS container and is never split. It runs left to right in every language, so its sign stays before it. */
export function Figure({ children, aligned }: FigureProps): ReactNode {
  const [, about = '', whole, decimals = '', unit = ''] =
    AMOUNT[decimalMark()].exec(children.replace(/\u200f(?=\d)/, '')) ?? [];
  if (!whole) {
    return aligned ? (
      <Digits>
        <span data-tail>{children}</span>
      </Digits>
    ) : (
      children
    );
  }
  const leading = LEADING[/[1-9]/.test(whole) ? 'large' : 'small'].exec(decimals)?.[0] ?? '';
  const trailing = decimals.slice(leading.length);
  const length = (about + whole + decimals + (aligned ? unit : '')).length;
  const style = { fontSize: `min(1em, ${(100 / (length * DIGIT_EM)).toFixed(2)}cqi)` };
  if (!trailing && !aligned) {
    return (
      <span dir="ltr">
        <Digits style={style}>{about + whole + decimals}</Digits>
        {unit}
      </span>
    );
  }
  return (
    <Root>
      {/* Some screen readers stop at each element, and would read the parts as several numbers. */}
      <VisuallyHidden style={{ userSelect: 'none', WebkitUserSelect: 'none' }}>
        {children}
      </VisuallyHidden>
      <span aria-hidden dir="ltr">
        <Digits style={style}>
          {about + whole}
          <span data-tail={aligned || undefined}>
            {leading}
            {trailing && <span data-quiet>{trailing}</span>}
            {aligned && unit}
          </span>
        </Digits>
        {!aligned && unit}
      </span>
    </Root>
  );
}
