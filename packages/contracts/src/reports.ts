import { t } from './i18n';

export const REPORT_REASONS = {
  get abuse() {
    return t('Abuse or harassment');
  },
  get spam() {
    return t('Spam or a scam');
  },
  get rights() {
    return t('It uses someone else’s work');
  },
  get other() {
    return t('Something else');
  },
};
export type ReportReason = keyof typeof REPORT_REASONS;

export interface ReportTarget {
  subject: 'comment' | 'item';
  id: string;
}

export interface ReportValues {
  reason: ReportReason;
  note: string;
}
