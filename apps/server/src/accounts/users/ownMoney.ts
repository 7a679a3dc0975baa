import { t } from '@houselights/contracts/i18n';
import { refuse, type Caller } from '../../platform/http';

/** No role decides about its holder's own money. An admin, who has nobody above them, may. */
export function requireNoInterest({ role }: Pick<Caller, 'role'>, isTheirs: boolean): void {
  if (isTheirs && role !== 'admin')
    throw refuse.forbidden(t('Only an admin can do this to this account.'));
}
