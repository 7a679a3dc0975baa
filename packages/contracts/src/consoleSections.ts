import { isStaff, type MaybeStaff, type StaffRole } from './staff';

/** The roles that see a section of the console. One that is not listed is for admins alone. */
const OPEN_TO: Record<string, StaffRole[]> = {
  overview: ['finance'],
  stages: ['producer'],
  catalogue: ['editor'],
  shelves: ['editor'],
  pages: ['editor'],
  newsletter: ['editor'],
  reports: ['moderator'],
  people: ['support', 'moderator'],
  orders: ['support', 'finance'],
  invoices: ['finance'],
  tax: ['finance'],
  artists: ['finance'],
  payouts: ['finance'],
  discounts: ['finance'],
  postage: ['finance'],
};

export const seesSection = (who: MaybeStaff | null | undefined, section: string): boolean =>
  isStaff(who, ...(Object.hasOwn(OPEN_TO, section) ? (OPEN_TO[section] ?? []) : []));

/** Where the console opens for someone. Undefined if none of it is theirs. */
export const firstSection = (who: MaybeStaff | null | undefined): string | undefined =>
  Object.keys(OPEN_TO).find((section) => seesSection(who, section));
