import { object, type ObjectSchema } from 'yup';
import { t } from '../i18n';
import { MAILING_MAXIMUMS, type MailingValues } from '../mailings';
import { text } from './fields';

export function mailingSchema(): ObjectSchema<MailingValues> {
  return object({
    subject: text({ label: () => t('Subject'), max: MAILING_MAXIMUMS.subject }),
    message: text({ label: () => t('Message'), max: MAILING_MAXIMUMS.message, multiline: true }),
  });
}
