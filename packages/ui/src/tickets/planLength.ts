import { t } from '@houselights/contracts/i18n';

export const planLength = (months: number): string =>
  t('{months, plural, one {# month} other {# months}}, paid once. It does not renew.', { months });
