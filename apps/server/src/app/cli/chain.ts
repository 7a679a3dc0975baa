import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadChainCommands, type DeployOptions } from '../../money/chain';
import { readConfig, StartupError } from '../../platform/platform';
import { onSite } from './onSite';

export async function reconcile(): Promise<void> {
  const config = readConfig(process.env);
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) {
    throw new StartupError(`There is no site in ${config.dataDir}. Check DATA_DIR.`);
  }
  const { agrees, lines } = await onSite(config, 'reconcile', null);
  console.log(lines.join('\n'));
  process.exitCode = agrees ? 0 : 1;
}

export async function printKeys(): Promise<void> {
  console.log((await loadChainCommands()).describeKeys(readConfig(process.env)).join('\n'));
}

export async function deploy(options: DeployOptions): Promise<void> {
  const { deploySiteToken } = await loadChainCommands();
  console.log(
    `TOKEN_ADDRESS=${await deploySiteToken(readConfig(process.env), options, console.log)}`,
  );
}
