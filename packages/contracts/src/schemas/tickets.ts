import { object, type ObjectSchema } from 'yup';
import { t } from '../i18n';
import type { Invitee } from '../tickets';
import * as field from './fields';

const NOTE_MAX = 500;

export interface GiftMailValues {
  email: string;
  /** The name that signs it. */
  from: string;
  note: string;
}

export const giftMailSchema = (): ObjectSchema<GiftMailValues> =>
  object({
    email: field.email(),
    from: field.text({ label: () => t('Your name'), max: field.FIELD_MAXIMUMS.name }),
    note: field.text({
      label: () => t('Message'),
      required: false,
      max: NOTE_MAX,
      multiline: true,
    }),
  });

export const inviteeSchema = (): ObjectSchema<Invitee> =>
  object({ name: field.text({ label: () => t('Name'), required: false }), email: field.email() });
