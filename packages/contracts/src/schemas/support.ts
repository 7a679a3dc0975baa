import { array, object, string, type ObjectSchema } from 'yup';
import { t } from '../i18n';
import * as field from './fields';

const MOST_GIVEN = 20;

export const grantSchema = (): ObjectSchema<{ itemIds: string[] }> =>
  object({
    itemIds: array(string().required())
      .required()
      .min(1, () => t('Choose at least one item.'))
      .max(MOST_GIVEN, () =>
        t('Choose no more than {count, number} items.', { count: MOST_GIVEN }),
      ),
  });

export const correctionSchema = (): ObjectSchema<{ email: string }> =>
  object({ email: field.email() });
