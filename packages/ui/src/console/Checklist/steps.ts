import type { ChecklistStepId } from '@houselights/contracts/checklist';
import { t } from '@houselights/contracts/i18n';

export interface StepWords {
  title: string;
  detail: string;
  /** Where in the console it is done. The server's settings have no such place. */
  way?: { href: string; label: string };
}

export const stepWords = (): Record<ChecklistStepId, StepWords> => ({
  server: {
    title: t('Get the server ready'),
    detail: t('Its address, database, storage and video tools.'),
  },
  mail: {
    title: t('Send mail'),
    detail: t('Fans confirm their accounts and get their tickets by mail.'),
  },
  payments: { title: t('Take payments'), detail: t('Until then, nobody can pay you.') },
  brand: {
    title: t('Make it yours'),
    detail: t('Give the site your name, logo or colours.'),
    way: { href: '/admin/brand', label: t('Open the brand editor') },
  },
  legal: {
    title: t('Write your terms and privacy notice'),
    detail: t('Read the standard ones, and save each as your own.'),
    way: { href: '/admin/pages', label: t('Edit the pages') },
  },
  publish: {
    title: t('Publish a video or a show'),
    detail: t('It is the first thing that fans will see.'),
    way: { href: '/admin/catalogue/video', label: t('Upload the first video') },
  },
  price: {
    title: t('Put something on sale'),
    detail: t('Give it a price, or keep it for subscribers.'),
    way: { href: '/admin/catalogue/video', label: t('Open the catalogue') },
  },
  sale: {
    title: t('Make your first sale'),
    detail: t('Share its link, or buy it yourself from another account and then refund the order.'),
    way: { href: '/', label: t('See your site') },
  },
});
