import { useReportForm } from '@houselights/features/reports';
import { modalsByKind, type ReportModalProps } from '@houselights/ui/modals';
import type { ReactNode } from 'react';

export default function Report(props: Pick<ReportModalProps, 'subject' | 'onClose'>): ReactNode {
  return <modalsByKind.report {...props} {...useReportForm()} />;
}
