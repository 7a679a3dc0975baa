import { dateFormat, numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import { useState, type PointerEvent, type ReactNode } from 'react';
import { Card, Stack, Text } from '../../primitives';
import { translucent, vars } from '../../theme';
import { ceilingOf, Plot, SHORT } from './BarChart';
import { Numbers } from './Figures';

const { color } = vars;

const Charts = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 16,
  '& > *': { flex: '1 1 15rem', minWidth: 0 },
});

const Canvas = styled('svg')({
  width: '100%',
  height: '100%',
  overflow: 'visible',
  borderBottom: `1px solid ${color.borderStrong}`,
  background: `linear-gradient(${color.border} 1px, transparent 1px) 0 0 / 100% 50%`,
  '& *': { vectorEffect: 'non-scaling-stroke' },
  '& polygon': { fill: translucent(color.accent, 14) },
  '& polyline': {
    fill: 'none',
    stroke: color.accent,
    strokeWidth: 2,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
    '@media (forced-colors: active)': { stroke: 'Highlight' },
  },
  '& line': { stroke: color.textMuted },
});

export interface Moment {
  /** Its place in time, in seconds. */
  atS: number;
  label: string;
}

export interface Line {
  title: string;
  /** One for each moment. The line breaks at a null. */
  values: (number | null)[];
  text(value: number): string;
  /** The figure above the chart, and the title's place while it stands. */
  headline: { label: string; value: number | null };
  /** From zero to a round number unless given. */
  scale?: [number, number];
}

interface Series {
  moments: Moment[];
  /** Moments that are much further apart than this are not joined. */
  stepS: number;
}

const NONE = '–';
const shown = ({ text }: Line, value?: number | null): string =>
  value === null || value === undefined ? NONE : text(value);

function LineChart({ line, moments, stepS }: Series & { line: Line }): ReactNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const { title, values, headline } = line;
  const known = values.filter((value) => value !== null);
  const [bottom, top] = line.scale ?? [0, ceilingOf(Math.max(0, ...known))];
  const [first, last] = [moments[0], moments.at(-1)];
  const lengthS = (last?.atS ?? 0) - (first?.atS ?? 0);
  const xs = moments.map(({ atS }) => (lengthS ? (100 * (atS - (first?.atS ?? 0))) / lengthS : 50));

  const runs: [number, number][][] = [[]];
  for (const [index, value] of values.entries()) {
    const gapS = (moments[index]?.atS ?? 0) - (moments[index - 1]?.atS ?? 0);
    if (value === null || gapS > 2.5 * stepS) runs.push([]);
    if (value !== null) runs.at(-1)?.push([xs[index] ?? 0, (100 * (top - value)) / (top - bottom)]);
  }

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distances = xs.map((x) => Math.abs(x - (100 * (clientX - left)) / width));
    setPointed(distances.indexOf(Math.min(...distances)));
  }

  const time = pointed === null ? undefined : moments[pointed]?.label;
  const summary =
    known.length > 0
      ? t('{title} over time: between {least} and {most}.', {
          title,
          least: line.text(Math.min(...known)),
          most: line.text(Math.max(...known)),
        })
      : t('{title} over time: nothing was measured.', { title });
  return (
    <Card padding="compact">
      <Stack gap={1}>
        <Text variant="small" tone="muted">
          {time ? t('{title} at {time}', { title, time }) : headline.label}
        </Text>
        <Text variant="heading" numeric>
          <bdi>{shown(line, pointed === null ? headline.value : values[pointed])}</bdi>
        </Text>
        {/* Time runs as a player's bar does, in every language. */}
        <Plot role="img" aria-label={summary} dir="ltr" style={{ gridTemplateRows: '96px auto' }}>
          <div className="scale">
            {[top, (top + bottom) / 2, bottom].map((mark) => (
              <span key={mark}>{numberFormat(SHORT).format(mark)}</span>
            ))}
          </div>
          <Canvas
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            onPointerMove={point}
            onPointerLeave={() => setPointed(null)}
          >
            {runs.map(
              ([start, ...rest]) =>
                start && (
                  <g key={start[0]}>
                    <polygon
                      points={[
                        start[0],
                        100,
                        start,
                        ...rest,
                        (rest.at(-1) ?? start)[0],
                        100,
                      ].join()}
                    />
                    {/* The start is there twice, so that a lone point is a dot. */}
                    <polyline points={[start, start, ...rest].join()} />
                  </g>
                ),
            )}
            {time && pointed !== null && <line x1={xs[pointed]} x2={xs[pointed]} y2={100} />}
          </Canvas>
          <div className="dates">
            <bdi>{first?.label}</bdi>
            <bdi>{last?.label}</bdi>
          </div>
        </Plot>
      </Stack>
    </Card>
  );
}

/** Figures over the same stretch of time, as charts and as a table that `name` names. */
export function LineCharts({
  name,
  lines,
  ...series
}: Series & { name: string; lines: Line[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Stack gap={1}>
      <Charts>
        {lines.map((line) => (
          <LineChart key={line.title} line={line} {...series} />
        ))}
      </Charts>
      <Numbers onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t('Show the figures as a table')}</summary>
        {open && (
          <TableContainer role="region" aria-label={name} tabIndex={0} style={{ maxHeight: 360 }}>
            <Table size="small">
              <TableHead>
                <TableRow>
                  <TableCell>{t('Time')}</TableCell>
                  {lines.map(({ title }) => (
                    <TableCell key={title} align="right">
                      {title}
                    </TableCell>
                  ))}
                </TableRow>
              </TableHead>
              <TableBody>
                {series.moments.map(({ atS, label }, index) => (
                  <TableRow key={atS}>
                    <TableCell component="th" scope="row">
                      {label}
                    </TableCell>
                    {lines.map((line) => (
                      <TableCell key={line.title} align="right">
                        <bdi>{shown(line, line.values[index])}</bdi>
                      </TableCell>
                    ))}
                  </TableRow>
                ))}
              </TableBody>
            </Table>
          </TableContainer>
        )}
      </Numbers>
    </Stack>
  );
}

/** A time of day on the reader's clock, with seconds where the steps are shorter than a minute. */
export function momentAt(atMs: number, stepS: number): Moment {
  const label = dateFormat({ timeStyle: stepS < 60 ? 'medium' : 'short' }).format(atMs);
  return { atS: atMs / 1000, label };
}
