import type { Charity, CharityValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { charitySchema } from '@houselights/contracts/schemas/console';
import { HeartHandshake, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { LIST_SKELETON, type Fetched } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { CheckboxField, TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button } from '../../primitives';

export interface CharitiesProps extends Fetched<Charity[]> {
  /** Saves one; a null id adds it. */
  save: Edits<CharityValues & { id: string | null }>;
}

/** The causes on the donation page. */
export function Charities({ value, onRetry, save }: CharitiesProps): ReactNode {
  const [editing, setEditing] = useState<{ id: string | null; values: CharityValues } | null>(null);
  const add = (): void => setEditing({ id: null, values: { title: '', payee: '', listed: true } });
  return (
    <Panel
      level={2}
      title={t('Charities')}
      lead={t('Each is paid through an account of its own.')}
      actions={
        <Button variant="secondary" icon={<Plus />} onClick={add}>
          {t('New charity')}
        </Button>
      }
    >
      <Loaded value={value} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {(charities) =>
          charities.length > 0 && (
            <Rows>
              {charities.map(({ _id, ...values }) => (
                <Row
                  key={_id}
                  title={values.title}
                  badges={!values.listed && <Badge>{t('Hidden')}</Badge>}
                  detail={t('Donations go to {payee}', { payee: values.payee })}
                  actions={
                    <Button
                      size="small"
                      variant="secondary"
                      onClick={() => setEditing({ id: _id, values })}
                    >
                      {t('Edit')}
                    </Button>
                  }
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {editing && (
        <FormDialog
          icon={<HeartHandshake />}
          title={editing.id ? t('Edit charity') : t('New charity')}
          schema={charitySchema()}
          initialValues={editing.values}
          submitLabel={t('Save')}
          {...editsOf<CharityValues, string | null>(editing.id, save)}
          onClose={() => setEditing(null)}
        >
          <TextField name="title" label={t('Name')} />
          <TextField name="payee" label={t('Its account’s email or user name')} verbatim />
          <CheckboxField name="listed" label={t('Show it on the donation page')} />
        </FormDialog>
      )}
    </Panel>
  );
}
