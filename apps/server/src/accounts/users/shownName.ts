import { t } from '@houselights/contracts/i18n';
import { sql, type Column, type SQL } from 'drizzle-orm';

/** Select this where a row may outlive its user, whose stored name is then an English stand-in. */
export const shownName = ({
  userName,
  erasedAt,
}: Record<'userName' | 'erasedAt', Column>): SQL<string> =>
  sql`case when ${erasedAt} is null then ${userName} else ${t('Deleted account')} end`;
