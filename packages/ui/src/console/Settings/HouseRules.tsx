import { t } from '@houselights/contracts/i18n';
import { consentSchema, hostingSchema } from '@houselights/contracts/schemas/membership';
import type { HostingRules } from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import { CheckboxField, RadioField, TextField } from '../../forms';

interface SectionProps<T> {
  form: Edits<T>;
  saved: T;
}

const hosts = (): { value: HostingRules['who']; label: string }[] => [
  { value: 'members', label: t('Members whose plan includes hosting') },
  { value: 'artists', label: t('Approved artists') },
  { value: 'admins', label: t('Admins only') },
];

export function HostingSection({ form, saved }: SectionProps<HostingRules>): ReactNode {
  return (
    <AccountSection
      title={t('Hosting')}
      lead={t('Admins can always host. Shows that are already announced go ahead.')}
    >
      <EditForm
        {...form}
        compact
        schema={hostingSchema()}
        initialValues={saved}
        submitLabel={t('Save hosting')}
      >
        <RadioField name="who" label={t('Who may host')} options={hosts()} />
        <CheckboxField
          name="approval"
          label={t('Shows need approval')}
          hint={t(
            'A new show is not listed, sold or put on air until you approve it under Applications.',
          )}
        />
      </EditForm>
    </AccountSection>
  );
}

export function ConsentSection({ form, saved }: SectionProps<{ text: string }>): ReactNode {
  return (
    <AccountSection
      title={t('Consent at checkout')}
      lead={t('A buyer must tick it before paying, and the order records it.')}
    >
      <EditForm
        {...form}
        compact
        schema={consentSchema()}
        initialValues={saved}
        submitLabel={t('Save consent')}
      >
        <TextField
          name="text"
          label={t('Consent')}
          rows={3}
          hint={t('Leave it empty to ask for none. Choose the pages beside it under Pages.')}
        />
      </EditForm>
    </AccountSection>
  );
}
