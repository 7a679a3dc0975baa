import { t } from '@houselights/contracts/i18n';
import {
  REPORT_REASONS,
  type ReportTarget,
  type ReportValues,
} from '@houselights/contracts/reports';
import { reportSchema } from '@houselights/contracts/schemas/studio';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { Dialog, type ModalProps } from '../Dialog/Dialog';

export interface ReportModalProps extends ModalProps, Submits<ReportValues> {
  /** What is being reported. */
  subject: ReportTarget['subject'];
}

const reasons = () => Object.entries(REPORT_REASONS).map(([value, label]) => ({ value, label }));

/** Asks what is wrong with a comment or an item, for an admin to judge. */
export function ReportModal({ subject, onClose, ...form }: ReportModalProps): ReactNode {
  return (
    <Dialog
      icon={<Flag />}
      title={subject === 'comment' ? t('Report this comment') : t('Report this')}
      message={t('Only the site’s admins see who reported it.')}
      onDismiss={() => onClose('skip')}
    >
      <Form
        {...form}
        schema={reportSchema()}
        initialValues={{ reason: '', note: '' }}
        submitLabel={t('Send report')}
      >
        <RadioField
          name="reason"
          label={t('What is wrong?')}
          options={reasons()}
          optionWidth={280}
        />
        <TextField name="note" label={t('Details (optional)')} rows={2} />
      </Form>
    </Dialog>
  );
}
