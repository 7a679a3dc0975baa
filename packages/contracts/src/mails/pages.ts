import { t } from '../i18n';

/** The buttons that several mails about money share. */
export const PAGES = {
  get purchases() {
    return { label: t('My Purchases'), path: '/my-purchases' };
  },
  get transactions() {
    return { label: t('My Transactions'), path: '/transactions' };
  },
  get plan() {
    return { label: t('See your plan'), path: '/upgrade' };
  },
};
