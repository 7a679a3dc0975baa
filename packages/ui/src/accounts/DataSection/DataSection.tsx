import type { Submission } from '@houselights/contracts/api';
import {
  deleteAccountSchema,
  type DeleteAccountValues,
} from '@houselights/contracts/schemas/accounts';
import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { Form } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { PasswordField } from '../../forms/PasswordField/PasswordField';
import { Dialog } from '../../modals/Dialog/Dialog';
import { Button } from '../../primitives';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';

export interface DataSectionProps {
  /** Where the export stands. */
  exporting: Submission;
  /** Starts the download. */
  onExport: () => void;
  /** False for an account that signs in only through Facebook. */
  hasPassword: boolean;
  /** Where the deletion stands. */
  deletion: Submission;
  /** Called once the dialog's form is filled in. */
  onDelete: (values: DeleteAccountValues) => void;
}

/** Export and account deletion, on `/user/user-info`. */
export function DataSection({
  exporting,
  onExport,
  hasPassword,
  deletion,
  onDelete,
}: DataSectionProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <AccountSection title="Your data" lead="Take a copy of it, or have it erased.">
      <SettingRow title="Export my data" detail="One JSON file of what we hold about you.">
        <Button
          variant="secondary"
          size="small"
          icon={<Download />}
          busy={exporting.status === 'busy'}
          onClick={() => onExport()}
        >
          Export
        </Button>
      </SettingRow>
      <SettingRow title="Delete my account" detail="Spend or withdraw your balance first.">
        <Button variant="secondary" size="small" icon={<Trash2 />} onClick={() => setAsking(true)}>
          Delete account
        </Button>
      </SettingRow>
      <Outcome of={exporting} />
      {asking && (
        <Dialog
          icon={<Trash2 />}
          tone="danger"
          title="Delete your account?"
          message="Your profile, tickets, purchases and favourites go with it."
          onDismiss={() => setAsking(false)}
        >
          <Form
            destructive
            schema={deleteAccountSchema(hasPassword)}
            initialValues={{ password: '', understood: false }}
            submission={deletion}
            onSubmit={onDelete}
            submitLabel="Delete for good"
          >
            {hasPassword && (
              <PasswordField name="password" label="Password" autoComplete="current-password" />
            )}
            <CheckboxField name="understood" label="I understand that this cannot be undone" />
          </Form>
        </Dialog>
      )}
    </AccountSection>
  );
}
