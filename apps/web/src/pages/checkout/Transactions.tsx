import { useTransactions } from '@houselights/features/transactions';
import { TransactionsScreen } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';

export default function TransactionsPage(): ReactNode {
  return <TransactionsScreen {...useTransactions()} />;
}
