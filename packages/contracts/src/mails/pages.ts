import { t } from '../i18n';
import type { Letter } from './layout';

type Button = NonNullable<Letter['action']>;

/** The buttons that several mails about money share. */
export const PAGES = {
  get purchases(): Button {
    return { label: t('My Purchases'), path: '/my-purchases' };
  },
  get transactions(): Button {
    return { label: t('My Transactions'), path: '/transactions' };
  },
  get plan(): Button {
    return { label: t('See your plan'), path: '/upgrade' };
  },
};
