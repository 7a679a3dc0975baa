import type { Remainder } from '@houselights/contracts/accounts';
import { amountInWords } from '@houselights/contracts/amounts';
import type { Instant, Submission } from '@houselights/contracts/api';
import { hasTokens } from '@houselights/contracts/currency';
import { list, t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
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
import { Button, LocalTime, Notice } from '../../primitives';
import { useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';

export interface DataSectionProps {
  /** Where the export stands. */
  exporting: Submission;
  /** Starts the download. */
  onExport: () => void;
  /** False for an account that signs in only by mail or through Facebook. */
  hasPassword: boolean;
  /** Where the deletion stands. */
  deletion: Submission;
  /** What the account still holds. The dialog names it, and asks to give it up. */
  remainder?: Remainder | undefined;
  /** Why the account cannot be deleted now. The dialog then says only that. */
  obstacle?: string | null;
  /** Until when a plan is paid for. */
  planEnds?: Instant | null;
  /** Called as the dialog opens, to bring `remainder` and `obstacle` up to date. */
  onDeleteAsked?: () => void;
  /** Called once the dialog's form is filled in. */
  onDelete: (values: DeleteAccountValues) => void;
}

/** To the last unit, since all of it goes. Empty when there is nothing. */
function inWords({ token, bnb, cents }: Remainder, tokenSymbol: string): string {
  const parts = [
    BigInt(token) > 0n && amountInWords('token', BigInt(token), tokenSymbol),
    BigInt(bnb) > 0n && amountInWords('bnb', BigInt(bnb), tokenSymbol),
    BigInt(cents) > 0n && t('{amount} of card earnings', { amount: formatCents(Number(cents)) }),
  ];
  return list(parts.filter((part) => part !== false));
}

/** Export and account deletion, on `/user/user-info`. */
export function DataSection({
  exporting,
  onExport,
  hasPassword,
  deletion,
  remainder,
  obstacle,
  planEnds,
  onDeleteAsked,
  onDelete,
}: DataSectionProps): ReactNode {
  const [askedAtMs, setAskedAtMs] = useState<number | null>(null);
  const { tokenSymbol } = useSite();
  const givenUp = remainder && inWords(remainder, tokenSymbol);
  const ask = (): void => {
    onDeleteAsked?.();
    setAskedAtMs(Date.now());
  };
  return (
    <AccountSection title={t('Your data')} lead={t('Take a copy of it, or have it erased.')}>
      <SettingRow
        title={t('Export my data')}
        detail={t('One JSON file of what we hold about you.')}
      >
        <Button
          variant="secondary"
          size="small"
          icon={<Download />}
          busy={exporting.status === 'busy'}
          onClick={() => onExport()}
        >
          {t('Export')}
        </Button>
      </SettingRow>
      <SettingRow
        title={t('Delete my account')}
        detail={
          hasTokens()
            ? t('Any balance that you leave is given up.')
            : t('Any earnings that you leave are given up.')
        }
      >
        <Button variant="secondary" size="small" icon={<Trash2 />} onClick={ask}>
          {t('Delete account')}
        </Button>
      </SettingRow>
      <Outcome of={exporting} />
      {askedAtMs !== null && obstacle && (
        <Dialog
          icon={<Trash2 />}
          title={t('Your account can’t be deleted yet')}
          message={obstacle}
          onDismiss={() => setAskedAtMs(null)}
        >
          <Button variant="secondary" size="large" onClick={() => setAskedAtMs(null)}>
            {t('Keep my account')}
          </Button>
        </Dialog>
      )}
      {askedAtMs !== null && !obstacle && (
        <Dialog
          icon={<Trash2 />}
          tone="danger"
          title={t('Delete your account?')}
          message={t(
            'Your profile and favourites are erased, and you can no longer watch what you bought. Invoices are kept, with your name and address.',
          )}
          onDismiss={() => setAskedAtMs(null)}
        >
          <Form
            destructive
            schema={deleteAccountSchema(hasPassword)}
            initialValues={{ password: '', understood: false }}
            submission={deletion}
            onSubmit={onDelete}
            submitLabel={t('Delete for good')}
          >
            {planEnds && Date.parse(planEnds) > askedAtMs && (
              <Notice tone="warning">
                {rich(
                  'Your plan is paid until {date}. It ends with your account: the time that is left is not refunded, and it does not renew.',
                  { date: <LocalTime instant={planEnds} format="date" /> },
                )}
              </Notice>
            )}
            {givenUp && (
              <Notice tone="warning">
                {hasTokens()
                  ? t(
                      'You still have {amounts}. If you delete your account now, that goes to the site’s operator, as do any later deposits and earnings.',
                      { amounts: givenUp },
                    )
                  : t(
                      'You still have {amounts}. If you delete your account now, that goes to the site’s operator, as do any later earnings.',
                      { amounts: givenUp },
                    )}
              </Notice>
            )}
            {hasPassword && (
              <PasswordField
                name="password"
                label={t('Password')}
                autoComplete="current-password"
              />
            )}
            <CheckboxField
              name="understood"
              label={
                givenUp
                  ? t('I understand that this cannot be undone, and I give up {amounts}', {
                      amounts: givenUp,
                    })
                  : t('I understand that this cannot be undone')
              }
            />
          </Form>
        </Dialog>
      )}
    </AccountSection>
  );
}
