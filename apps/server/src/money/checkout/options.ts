import type { Site } from '@houselights/contracts/site';
import { readSettings, setting, type Config } from '../../platform/platform';

export const linesOf = (text: string | undefined, separator: string): string[] =>
  (text ?? '')
    .split(separator)
    .map((line) => line.trim())
    .filter(Boolean);

/** What this site takes. It follows from the settings, and stands for as long as the process runs. */
export function readPaymentOptions(
  { env, mode, tokens }: Config,
  { cards, chain, demoCode }: { cards: boolean; chain: boolean; demoCode: string | null },
): Site['payments'] {
  const given = readSettings(env, {
    TOKEN_SALES_BY_CARD: setting.flag().default(mode === 'demo'),
    PLAN_EXTRAS_MONTH: setting.text(),
    PLAN_EXTRAS_SEASON: setting.text(),
    PLAN_EXTRAS_YEAR: setting.text(),
  });
  return Object.freeze({
    cards,
    topUpMethods: [
      ...(tokens && cards && given.TOKEN_SALES_BY_CARD ? ['card' as const] : []),
      ...(chain ? ['bnb' as const] : []),
    ],
    planExtras: {
      Month: linesOf(given.PLAN_EXTRAS_MONTH, '|'),
      Season: linesOf(given.PLAN_EXTRAS_SEASON, '|'),
      Year: linesOf(given.PLAN_EXTRAS_YEAR, '|'),
    },
    demoCode,
  });
}
