import { useMyPurchases } from '@houselights/features/checkout';
import { MyPurchasesScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

export default function MyPurchasesPage(): ReactNode {
  return <MyPurchasesScreen {...useMyPurchases(useParams().shelf)} />;
}
