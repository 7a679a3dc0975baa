import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { Card, Stack, Text } from '../../primitives';
import { translucent, type, vars } from '../../theme';

const { color } = vars;

export const Plot = styled('div')({
  ...type.caption,
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gridTemplateRows: '128px auto',
  gap: '8px 10px',
  marginTop: 12,
  color: color.textMuted,
  fontVariantNumeric: 'tabular-nums',
  '& .scale': {
    display: 'grid',
    alignContent: 'space-between',
    marginBlock: '-0.67em',
    textAlign: 'end',
  },
  '& .dates': { gridColumn: 2, display: 'flex', justifyContent: 'space-between' },
  '& .bars': {
    display: 'flex',
    borderBottom: `1px solid ${color.borderStrong}`,
    background: `linear-gradient(${color.border} 1px, transparent 1px) 0 0 / 100% 50%`,
    '& > span': { display: 'flex', alignItems: 'flex-end', justifyContent: 'center', flex: 1 },
    '& > span:hover': { backgroundColor: translucent(color.text, 8) },
    '& i': {
      width: '68%',
      borderRadius: `min(3px, ${vars.radius.small}) min(3px, ${vars.radius.small}) 0 0`,
      backgroundColor: color.accent,
      '@media (forced-colors: active)': { backgroundColor: 'Highlight' },
    },
  },
});

export interface Bar {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
}

/** The next even, round number, so that the line halfway up is a whole one. */
export function ceilingOf(most: number): number {
  const step = Math.max(2, 10 ** Math.floor(Math.log10(most || 1)) / 5);
  const round =
    [1, 2, 5, 10].map((times) => times * step).find((size) => most / size <= 10) ?? step;
  return Math.max(1, Math.ceil(most / round)) * round;
}

export const SHORT = { notation: 'compact', maximumFractionDigits: 2 } as const;

/** One figure by day. A screen reader gets its total and its best day; the table beside it has the rest. */
export function BarChart({
  title,
  total,
  bars,
}: {
  title: string;
  total: string;
  bars: Bar[];
}): ReactNode {
  const [pointed, setPointed] = useState<Bar | null>(null);
  const best = bars.reduce<Bar | null>(
    (top, bar) => (bar.value > (top?.value ?? 0) ? bar : top),
    null,
  );
  const ceiling = ceilingOf(best?.value ?? 0);
  const summary = best
    ? t('{title} by day: {total} in all. The best day was {day}, with {amount}.', {
        title,
        total,
        day: best.label,
        amount: best.text,
      })
    : t('{title} by day: {total} in all. Nothing on any day.', { title, total });
  return (
    <Card>
      <Stack gap={1}>
        <Text variant="small" tone="muted">
          {pointed ? t('{title} on {day}', { title, day: pointed.label }) : title}
        </Text>
        <Text variant="heading" numeric>
          <bdi>{pointed?.text ?? total}</bdi>
        </Text>
        <Plot role="img" aria-label={summary}>
          <div className="scale">
            {[ceiling, ceiling / 2, 0].map((mark) => (
              <span key={mark}>{numberFormat(SHORT).format(mark)}</span>
            ))}
          </div>
          <div className="bars" onPointerLeave={() => setPointed(null)}>
            {bars.map((bar) => (
              <span key={bar.label} onPointerEnter={() => setPointed(bar)}>
                <i
                  style={{
                    height: `${(bar.value / ceiling) * 100}%`,
                    minHeight: bar.value > 0 ? 2 : 0,
                  }}
                />
              </span>
            ))}
          </div>
          <div className="dates">
            <span>{bars[0]?.label}</span>
            <span>{bars.at(-1)?.label}</span>
          </div>
        </Plot>
      </Stack>
    </Card>
  );
}
