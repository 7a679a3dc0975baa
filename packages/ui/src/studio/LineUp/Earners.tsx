import { numberFormat } from '@houselights/contracts/formats';
import { list, t } from '@houselights/contracts/i18n';
import type { LineUp } from '@houselights/contracts/lineUps';
import type { ReactNode } from 'react';
import { Notice, Stack, Text } from '../../primitives';

const MOST_NAMED = 8;

export const asPercent = (fraction: number): string =>
  numberFormat({ style: 'percent', maximumFractionDigits: 1 }).format(fraction);

function named(titles: string[]): string {
  const count = titles.length - MOST_NAMED;
  if (count < 2) return list(titles);
  return list([...titles.slice(0, MOST_NAMED), t('{count, number} more', { count })]);
}

/** Whom a sale pays as things are stored, and whom it does not. */
export function Earners({ earners, unpaid, unsharedIn }: LineUp): ReactNode {
  const those = (why: string): string[] =>
    unpaid.filter((star) => star.why === why).map(({ title }) => title);
  const [leftOut, noAccount] = [those('leftOut'), those('noAccount')];
  return (
    <Stack gap={3}>
      {leftOut.length > 0 && (
        <Notice tone="warning">
          {t('A sale pays nothing to {names}.', { names: named(leftOut) })}
        </Notice>
      )}
      {noAccount.length > 0 && (
        <Notice tone="warning">
          {t(
            '{count, plural, one {{names} has no account, and earns nothing until they accept an invitation.} other {{names} have no accounts, and earn nothing until they accept an invitation.}}',
            { count: noAccount.length, names: named(noAccount) },
          )}
        </Notice>
      )}
      {unsharedIn.length > 0 && (
        <Notice tone="warning">
          {t('This also comes with {names}, whose price is not shared among the artists in it.', {
            names: named(unsharedIn),
          })}
        </Notice>
      )}
      <Stack gap={1} role="list" aria-label={t('Whom a sale pays')}>
        {earners.map(({ name, fraction }, at) => (
          <Stack key={at} role="listitem" direction="row" gap={3} justify="space-between">
            <Text strong style={{ minWidth: 0 }}>
              <bdi>{name ?? t('The site')}</bdi>
            </Text>
            <Text numeric style={{ flexShrink: 0 }}>
              {asPercent(fraction)}
            </Text>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}
