import { t } from '../i18n';
import type { Letter } from './layout';

export const giftWithdrawn = ({ title }: { title: string }): Letter => ({
  subject: t('Your gift has been refunded: {title}', { title }),
  paragraphs: [
    t('We are sorry: this has been refunded to the person who bought it, so the gift has ended.'),
  ],
});

export const giftRestored = ({ title }: { title: string }): Letter => ({
  subject: t('Your gift is yours again: {title}', { title }),
  paragraphs: [t('Its payment stands after all, so you have it back.')],
});
