import { t } from '@houselights/contracts/i18n';
import type { LanguageSettings } from '@houselights/contracts/languages';
import { languagesSchema } from '@houselights/contracts/schemas/wording';
import type { SiteLanguages } from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { SelectField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Card } from '../../primitives';
import { LanguagesField } from './LanguagesField';
import { languageOptions } from './options';

export interface LanguagesProps extends Fetched<LanguageSettings> {
  /** Which languages are on, and the default. */
  save: Edits<SiteLanguages>;
}

/** Which languages the site speaks. */
export function Languages({ value, onRetry, save }: LanguagesProps): ReactNode {
  return (
    <Panel
      title={t('Languages')}
      lead={t('Visitors get their own language if it is on, and otherwise the default.')}
    >
      <Loaded value={value} skeleton={[300]} onRetry={onRetry}>
        {({ shipped, ...saved }) => (
          <Card>
            <EditForm<SiteLanguages>
              {...save}
              compact
              schema={languagesSchema(shipped)}
              initialValues={saved}
              submitLabel={t('Save languages')}
            >
              <LanguagesField shipped={shipped} />
              <SelectField
                name="default"
                label={t('Default language')}
                options={languageOptions(shipped)}
              />
            </EditForm>
          </Card>
        )}
      </Loaded>
    </Panel>
  );
}
