import { hasTokens, minorPerUnit } from '@houselights/contracts/currency';
import { dateFormat, numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { exactUnits, formatCents, TOKEN_DECIMALS } from '@houselights/contracts/money';
import { FIGURE_SPANS, type DayFigures } from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';
import { Card, Chip, Stack, Text } from '../../primitives';
import { type, up, useSite, vars } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';
import { BarChart } from './BarChart';

const Pairs = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 16,
  [up.md]: {
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    '&:has(> :nth-of-type(3):last-child) > :first-of-type': { gridColumn: '1 / -1' },
  },
});

export const Stats = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 14.5rem), 1fr))',
  gap: 16,
});

export const Numbers = styled('details')({
  ...type.small,
  '& summary': {
    width: 'fit-content',
    paddingBlock: 12,
    color: vars.color.textMuted,
    cursor: 'pointer',
  },
  '& tbody': { whiteSpace: 'nowrap' },
});

export function Stat({
  label,
  value,
  note,
  children,
}: {
  label: string;
  value: string;
  note: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card role="group" aria-label={label}>
      <Stack gap={1} align="start">
        <Text variant="overline" tone="muted">
          {label}
        </Text>
        <Text variant="heading" numeric>
          <bdi>{value}</bdi>
        </Text>
        <Text variant="small" tone="muted">
          {note}
        </Text>
        {children && <div style={{ marginTop: 12 }}>{children}</div>}
      </Stack>
    </Card>
  );
}

export interface Spanning {
  /** How many days the figures cover. */
  span: number;
  /** Called with another span. */
  onSpan: (days: number) => void;
}

export function SpanPicker({ span, onSpan }: Spanning): ReactNode {
  return (
    <Stack direction="row" gap={2} wrap role="group" aria-label={t('Period')}>
      {FIGURE_SPANS.map((days) => (
        <Chip key={days} selected={days === span} onClick={() => onSpan(days)}>
          {t('{days, plural, one {# day} other {# days}}', { days })}
        </Chip>
      ))}
    </Stack>
  );
}

const DAY = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
const labelOf = ({ day }: DayFigures): string => dateFormat(DAY).format(new Date(day));

function sum(days: DayFigures[]): DayFigures {
  const of = (field: 'views' | 'sales' | 'cents'): number =>
    days.reduce((total, day) => total + day[field], 0);
  const tokenUnits = String(days.reduce((total, day) => total + BigInt(day.tokenUnits), 0n));
  return { day: '', views: of('views'), sales: of('sales'), cents: of('cents'), tokenUnits };
}

interface Series {
  title: string;
  value(day: DayFigures): number;
  text(day: DayFigures): string;
}

/** Money, sales and views by day, as charts and as a table. */
export function Figures({
  days,
  titles,
}: {
  days: DayFigures[];
  titles: { tokens: string; card: string };
}): ReactNode {
  const { tokenSymbol } = useSite();
  const inTokens: Series = {
    title: titles.tokens,
    value: (day) => Number(exactUnits(day.tokenUnits, TOKEN_DECIMALS)),
    text: (day) => tokenAmount(day.tokenUnits, tokenSymbol),
  };
  const series: Series[] = [
    ...(hasTokens() ? [inTokens] : []),
    {
      title: titles.card,
      value: (day) => day.cents / minorPerUnit(),
      text: (day) => formatCents(day.cents),
    },
    {
      title: t('Sales'),
      value: (day) => day.sales,
      text: (day) => numberFormat().format(day.sales),
    },
    {
      title: t('Views'),
      value: (day) => day.views,
      text: (day) => numberFormat().format(day.views),
    },
  ];
  return (
    <Stack gap={2}>
      <Pairs>
        {series.map(({ title, value, text }) => (
          <BarChart
            key={title}
            title={title}
            total={text(sum(days))}
            bars={days.map((day) => ({ label: labelOf(day), value: value(day), text: text(day) }))}
          />
        ))}
      </Pairs>
      <Numbers>
        <summary>{t('Show the figures as a table')}</summary>
        <TableContainer role="region" aria-label={t('Figures by day')} tabIndex={0}>
          <Table size="small">
            <TableHead>
              <TableRow>
                <TableCell>{t('Day (UTC)')}</TableCell>
                {series.map(({ title }) => (
                  <TableCell key={title} align="right">
                    {title}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {[...days].reverse().map((day) => (
                <TableRow key={day.day}>
                  <TableCell component="th" scope="row">
                    {labelOf(day)}
                  </TableCell>
                  {series.map(({ title, text }) => (
                    <TableCell key={title} align="right">
                      {text(day)}
                    </TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          </Table>
        </TableContainer>
      </Numbers>
    </Stack>
  );
}
