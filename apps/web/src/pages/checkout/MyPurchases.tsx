import { useMyPurchases } from '@houselights/features/checkout';
import { useUnsentGifts } from '@houselights/features/gifts';
import { useInvoiceFiles } from '@houselights/features/invoices';
import { MyPurchasesScreen } from '@houselights/ui/checkout';
import { InvoiceFiles } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ForGuests } from '../../views/ForGuests';

export default function MyPurchasesPage(): ReactNode {
  return (
    <InvoiceFiles {...useInvoiceFiles()}>
      <MyPurchasesScreen
        {...useMyPurchases(useParams().shelf)}
        unsent={useUnsentGifts()}
        notice={<ForGuests />}
      />
    </InvoiceFiles>
  );
}
