import { assetName, decimalAmount } from '@houselights/contracts/amounts';
import { hasTokens } from '@houselights/contracts/currency';
import { t, unmarked, type Voice } from '@houselights/contracts/i18n';
import type { TransactionKind, TransactionStatus } from '@houselights/contracts/wallet';
import { stringify } from 'csv-stringify/sync';
import { inVoice } from '../../platform/languages';
import type { Db } from '../../platform/platform';
import { allTransactions, type TransactionQuery } from './service';

export const CSV_FORMAT = { record_delimiter: 'windows', quoted_match: /[\r\n;\t]/ } as const;

const columns = (): string[] => [
  t('Date'),
  t('Kind'),
  t('Status'),
  t('Description'),
  t('Amount'),
  ...(hasTokens() ? [t('Asset'), t('Chain transaction')] : [t('Currency')]),
];

/** In English these are the API's own values, which programs read from the file. */
const kinds = (): Record<TransactionKind, string> => ({
  purchase: t('purchase', { context: 'kind in a statement file' }),
  subscription: t('subscription', { context: 'kind in a statement file' }),
  donation: t('donation', { context: 'kind in a statement file' }),
  redeem: t('redeem', { context: 'kind in a statement file' }),
  grant: t('grant', { context: 'kind in a statement file' }),
  topUp: t('topUp', { context: 'kind in a statement file' }),
  earning: t('earning', { context: 'kind in a statement file' }),
  refund: t('refund', { context: 'kind in a statement file' }),
  deposit: t('deposit', { context: 'kind in a statement file' }),
  withdrawal: t('withdrawal', { context: 'kind in a statement file' }),
});

const statuses = (): Record<TransactionStatus, string> => ({
  pending: t('pending', { context: 'status in a statement file' }),
  completed: t('completed', { context: 'status in a statement file' }),
  failed: t('failed', { context: 'status in a statement file' }),
  refunded: t('refunded', { context: 'status in a statement file' }),
});

/** A spreadsheet runs a cell that starts like a formula. Amounts keep their sign: they are only digits. */
export const asText = (title: string): string =>
  /^\s*[=+\-@＝＋－＠]/.test(title) ? `'${title}` : title;

/** Its words are the reader's. Dates and amounts are the same in every language, for sums and sorting. */
export async function* csvLines(
  db: Db,
  query: TransactionQuery,
  tokenSymbol: string,
  reader: Voice,
): AsyncGenerator<string> {
  const [kindNames, statusNames] = [inVoice(reader, kinds), inVoice(reader, statuses)];
  yield stringify([inVoice(reader, columns)], { ...CSV_FORMAT, bom: true });
  for await (const row of allTransactions(db, query, reader)) {
    const { createdAt, kind, status, title, asset, amount, txHash } = row;
    const words = [kindNames[kind], statusNames[status], asText(unmarked(title))];
    const sum = [decimalAmount(asset, amount), assetName(asset, tokenSymbol)];
    yield stringify([[createdAt, ...words, ...sum, ...(hasTokens() ? [txHash] : [])]], CSV_FORMAT);
  }
}
