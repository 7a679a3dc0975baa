import type { Reconciliation } from '@houselights/contracts/chain';
import type { Application } from '../app/application';
import { Refused } from '../../platform/http';
import { StartupError } from '../../platform/platform';
import { auditLedger } from '../../money/ledger';
import { amountInWords } from '../../money/statement';

export interface Verdict {
  agrees: boolean;
  lines: string[];
}

function describe(
  { block, treasuryAddress, assets, warnings, faults, agrees }: Reconciliation,
  tokenSymbol: string,
): string[] {
  const figures = assets.flatMap(({ asset, ledger, treasury, unswept, inFlight }) => [
    ...Object.entries({
      Ledger: ledger,
      Treasury: treasury,
      Unswept: unswept,
      'In flight': inFlight,
    }).map(
      ([label, units]) =>
        `  ${label.padEnd(10)} ${amountInWords(asset, BigInt(units), tokenSymbol)}`,
    ),
    '',
  ]);
  return [
    `At block ${block}, with the treasury at ${treasuryAddress}:\n`,
    ...figures,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...faults,
    agrees ? 'Ledger and chain agree.' : 'Ledger and chain do not agree.',
  ];
}

export async function judge({ chain, platform, site }: Application): Promise<Verdict> {
  const found = await chain.reconcile().catch((error: unknown) => {
    throw error instanceof Refused ? new StartupError(error.message) : error;
  });
  if (found) return { agrees: found.agrees, lines: describe(found, site.tokenSymbol) };
  const faults = await auditLedger(platform.db);
  const agrees = faults.length === 0;
  const verdict = agrees
    ? `The ledger balances.${site.tokens ? ' This site has no chain to check it against.' : ''}`
    : 'The ledger does not balance.';
  return { agrees, lines: [...faults, verdict] };
}
