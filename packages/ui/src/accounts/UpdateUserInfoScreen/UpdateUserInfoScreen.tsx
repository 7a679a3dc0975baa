import { t } from '@houselights/contracts/i18n';
import { socialInfoSchema, type SocialInfoValues } from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { Form, type Submits } from '../../forms/Form/Form';
import { Page } from '../../primitives';
import { useSite } from '../../theme';
import { PersonFields } from '../AuthFrame/PersonFields';

export interface UpdateUserInfoScreenProps extends Submits<SocialInfoValues> {
  /** What the social provider already told us. */
  known?: Partial<SocialInfoValues>;
}

/** The `/update-user-info` page, for what a social login left out. */
export function UpdateUserInfoScreen({
  known,
  submission,
  onSubmit,
}: UpdateUserInfoScreenProps): ReactNode {
  const { fieldMinimums, unasked } = useSite();
  return (
    <Page width="form" title={t('Nearly there')} lead={t('A few details finish your account.')}>
      <Form
        schema={socialInfoSchema(fieldMinimums, unasked)}
        initialValues={{
          email: known?.email ?? '',
          userName: known?.userName ?? '',
          birthDate: known?.birthDate ?? '',
          gender: known?.gender ?? '',
        }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Continue')}
      >
        <PersonFields without={unasked} />
      </Form>
    </Page>
  );
}
