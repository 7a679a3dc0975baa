import { t } from '@houselights/contracts/i18n';
import type { InvoiceLinks } from '@houselights/contracts/tax';
import { Download } from 'lucide-react';
import { createContext, use, type ReactNode } from 'react';
import { Button, Stack } from '../../primitives';

export interface InvoiceFilesProps {
  /** The addresses of the files that are being fetched. */
  saving: string[];
  /** Fetches the file at an address, with the user's token, and saves it. */
  onSave: (url: string) => void;
  /** A screen that lists purchases, transactions or orders. */
  children: ReactNode;
}

const Files = createContext<Omit<InvoiceFilesProps, 'children'> | null>(null);

/** Wrap it around a list of purchases, transactions or orders, and each sale offers its invoice. */
export function InvoiceFiles({ children, ...files }: InvoiceFilesProps): ReactNode {
  return <Files value={files}>{children}</Files>;
}

/** Nothing outside an InvoiceFiles, since a plain link could not send the token. */
export function InvoiceButtons({ of }: { of: InvoiceLinks }): ReactNode {
  const files = use(Files);
  if (!files || !(of.invoiceUrl ?? of.creditNoteUrl)) return null;
  const button = (url: string | undefined, label: string): ReactNode =>
    url && (
      <Button
        size="small"
        variant="secondary"
        icon={<Download />}
        busy={files.saving.includes(url)}
        onClick={() => files.onSave(url)}
      >
        {label}
      </Button>
    );
  return (
    <Stack direction="row" gap={2} wrap style={{ marginTop: 6 }}>
      {button(of.invoiceUrl, t('Invoice'))}
      {button(of.creditNoteUrl, t('Credit note'))}
    </Stack>
  );
}
