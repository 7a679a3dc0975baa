import { object, type InferType } from 'yup';
import { t } from '../i18n';
import * as field from './fields';

const NOTE_MAX = 500;

export const giftMailSchema = () =>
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
export type GiftMailValues = InferType<ReturnType<typeof giftMailSchema>>;

export const inviteeSchema = () =>
  object({ name: field.text({ label: () => t('Name'), required: false }), email: field.email() });
