export const REPORT_REASONS = {
  abuse: 'Abuse or harassment',
  spam: 'Spam or a scam',
  rights: 'It uses someone else’s work',
  other: 'Something else',
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

export interface ReportTarget {
  subject: 'comment' | 'item';
  id: string;
}

export interface ReportValues {
  reason: ReportReason;
  note: string;
}
