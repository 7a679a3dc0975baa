import { useInvoiceFiles } from '@houselights/features/invoices';
import { useTransactions } from '@houselights/features/transactions';
import { InvoiceFiles, TransactionsScreen } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';

export default function TransactionsPage(): ReactNode {
  return (
    <InvoiceFiles {...useInvoiceFiles()}>
      <TransactionsScreen {...useTransactions()} />
    </InvoiceFiles>
  );
}
