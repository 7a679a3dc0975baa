import type { EmbedSettings } from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import { embedOriginsSchema, type EmbedOriginsValues } from '@houselights/contracts/schemas/embeds';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Sections } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { TextField } from '../../forms/TextField/TextField';

export interface EmbedSitesProps extends Fetched<EmbedSettings>, Edits<EmbedOriginsValues> {}

/** Where the operator lists the websites that may frame a player or a ticket button. */
export function EmbedSites({ value, onRetry, ...form }: EmbedSitesProps): ReactNode {
  return (
    <Sections>
      <AccountSection
        title={t('Embedding')}
        lead={t(
          'These websites may show your player and ticket button. While any is listed, anyone can play what is free without logging in.',
        )}
      >
        <Loaded value={value} skeleton={[180]} onRetry={onRetry}>
          {({ origins }) => (
            <EditForm
              {...form}
              compact
              schema={embedOriginsSchema()}
              initialValues={{ origins: origins.join('\n') }}
              submitLabel={t('Save the websites')}
            >
              <TextField
                name="origins"
                label={t('Allowed websites')}
                hint={t(
                  'One on each line, like https://band.example. For its subdomains, such as www, add https://*.band.example.',
                )}
                inputMode="url"
                rows={3}
                verbatim
              />
            </EditForm>
          )}
        </Loaded>
      </AccountSection>
    </Sections>
  );
}
