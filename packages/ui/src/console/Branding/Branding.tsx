import { t } from '@houselights/contracts/i18n';
import type { Settings } from '@houselights/contracts/console';
import { brandingSchema } from '@houselights/contracts/schemas/console';
import type { Brand } from '@houselights/contracts/site';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { useFormField } from '../../forms/Form/useFormField';
import { Notice } from '../../primitives';
import { DEFAULT_BRAND, useSite } from '../../theme';
import { BrandEditor } from '../BrandEditor/BrandEditor';

type Values = Settings['branding'];

function Fields(): ReactNode {
  const { values, setValues } = useFormikContext<Values>();
  const { error } = useFormField('brand');
  const { logoUrl } = useSite();
  const change = (brand: Brand): void =>
    void setValues({
      // Only a file that was opened brings another name.
      name: brand.name && brand.name !== values.brand?.name ? brand.name : values.name,
      brand: brand === DEFAULT_BRAND ? null : brand,
    });
  return (
    <>
      {values.brand?.logo && logoUrl && (
        <Notice>
          {t('The site has a logo of its own, which is shown in place of this brand’s.')}
        </Notice>
      )}
      <BrandEditor
        brand={values.brand ?? DEFAULT_BRAND}
        name={{ value: values.name, field: <TextField name="name" label={t('Site name')} /> }}
        onChange={change}
      />
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}

export interface BrandingProps extends Fetched<Values> {
  /** Saves the name and the look. */
  save: Edits<Values>;
}

/** The brand editor, as a section of the console. */
export function Branding({ value, onRetry, save }: BrandingProps): ReactNode {
  return (
    <Panel
      title={t('Branding')}
      lead={t('The preview follows each change. Fans see nothing until you save.')}
    >
      <Loaded value={value} skeleton={[44, 640]} onRetry={onRetry}>
        {(saved) => (
          <EditForm
            {...save}
            compact
            schema={brandingSchema()}
            initialValues={saved}
            submitLabel={t('Save branding')}
          >
            <Fields />
          </EditForm>
        )}
      </Loaded>
    </Panel>
  );
}
