import { t } from '../i18n';
import type { Letter } from './layout';

export const accessGiven = ({ title, path }: { title: string; path: string }): Letter => ({
  subject: t('You now have {title}', { title }),
  paragraphs: [t('Our staff have given you “{title}”. There is nothing to pay.', { title })],
  action: { label: t('Open it'), path },
});

export const accessRemoved = ({ title }: { title: string }): Letter => ({
  subject: t('Your access was removed: {title}', { title }),
  paragraphs: [
    t('Our staff have removed your access to “{title}”. If that is a mistake, please tell us.', {
      title,
    }),
  ],
});
