import { t } from '../i18n';
import { GIFTS_PATH } from '../tickets';
import type { Letter } from './layout';

type Button = NonNullable<Letter['action']>;

/** The buttons that several mails about money share. */
export const PAGES = {
  get purchases(): Button {
    return { label: t('My Purchases'), path: '/my-purchases' };
  },
  get gifts(): Button {
    return { label: t('Send your gift'), path: GIFTS_PATH };
  },
  get transactions(): Button {
    return { label: t('My Transactions'), path: '/transactions' };
  },
  get plan(): Button {
    return { label: t('See your plan'), path: '/upgrade' };
  },
};
