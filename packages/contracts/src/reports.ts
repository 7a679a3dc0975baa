import { t } from './i18n';

export const REPORT_REASONS = {
  get abuse(): string {
    return t('Abuse or harassment');
  },
  get spam(): string {
    return t('Spam or a scam');
  },
  get rights(): string {
    return t('It uses someone else’s work');
  },
  get other(): string {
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
