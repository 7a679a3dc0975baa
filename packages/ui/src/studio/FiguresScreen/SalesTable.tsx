import { hasTokens } from '@houselights/contracts/currency';
import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import type { Sold } from '@houselights/contracts/insight';
import { formatCents } from '@houselights/contracts/money';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactNode } from 'react';
import { Card } from '../../primitives';
import { useSite } from '../../theme';
import { tokenAmount } from '../../wallet/amounts';

interface SalesTableProps {
  name: string;
  /** Heads the first column. */
  by: string;
  /** Stands for a row that has no name. */
  unnamed: string;
  rows: Sold[];
}

export function SalesTable({ name, by, unnamed, rows }: SalesTableProps): ReactNode {
  const { tokenSymbol } = useSite();
  const sums = ({ cents, tokenUnits }: Sold): string[] => {
    const inTokens = hasTokens() && tokenUnits !== '0';
    return [
      ...(cents > 0 || !inTokens ? [formatCents(cents)] : []),
      ...(inTokens ? [tokenAmount(tokenUnits, tokenSymbol)] : []),
    ];
  };
  return (
    <Card padding="compact" style={{ flex: '1 1 20rem', minWidth: 0 }}>
      <TableContainer role="region" aria-label={name} tabIndex={0}>
        <Table size="small">
          <TableHead>
            <TableRow>
              <TableCell>{by}</TableCell>
              <TableCell align="right">{t('Sold', { context: 'how many were sold' })}</TableCell>
              <TableCell align="right">{t('Amount')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row, index) => (
              <TableRow key={index}>
                <TableCell component="th" scope="row" style={{ overflowWrap: 'anywhere' }}>
                  <bdi>{row.name ?? unnamed}</bdi>
                </TableCell>
                <TableCell align="right">{numberFormat().format(row.quantity)}</TableCell>
                <TableCell align="right" style={{ whiteSpace: 'nowrap' }}>
                  {sums(row).map((sum) => (
                    <div key={sum}>
                      <bdi>{sum}</bdi>
                    </div>
                  ))}
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
    </Card>
  );
}
