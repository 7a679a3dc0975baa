import { t } from '@houselights/contracts/i18n';
import type { ContrastCheck } from '../../tokens/contrastChecks';

export function shortfallOf({ mode, ink, fill, ratio, least }: ContrastCheck): string {
  const pair = { ink, fill, ratio, least };
  return mode === 'dark'
    ? t('In dark mode, {ink} on {fill} is {ratio, number}:1 and needs {least, number}:1.', pair)
    : t('In light mode, {ink} on {fill} is {ratio, number}:1 and needs {least, number}:1.', pair);
}
