import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restore, type Keys } from '../backup';
import { connect, createLog, keepSecret, type Config } from '../../platform/platform';
import { readSettingsFile, replaceSetting } from './settingsFile';

/** Puts the backup's keys where the site reads them, as far as that is ours to write. Gives what to say. */
export function adoptKeys(
  config: Config,
  files: string[],
  { APP_SECRET, OLD_APP_SECRET, WALLET_MNEMONIC }: Keys,
): string[] {
  const { appSecret, dataDir, env } = config;
  const said: string[] = [];
  const left: string[] = [];
  const source = files.findLast((path) => readSettingsFile(path).APP_SECRET === appSecret);
  if (!appSecret) keepSecret(dataDir, APP_SECRET);
  else if (appSecret !== APP_SECRET) {
    try {
      if (!source) throw new Error('The environment sets it.');
      replaceSetting(source, 'APP_SECRET', APP_SECRET);
      said.push(`APP_SECRET in ${source} is now the backup’s. Give every process that value.`);
    } catch {
      left.push(`APP_SECRET=${APP_SECRET}\n`);
    }
  }
  if (OLD_APP_SECRET && OLD_APP_SECRET !== config.oldAppSecret) {
    left.push(`OLD_APP_SECRET=${OLD_APP_SECRET}\n`);
  }
  if (WALLET_MNEMONIC && WALLET_MNEMONIC !== env.WALLET_MNEMONIC) {
    left.push(`# For the worker only.\nWALLET_MNEMONIC="${WALLET_MNEMONIC}"\n`);
  }
  if (left.length === 0) return said;
  const path = join(dataDir, 'restored-keys.env');
  writeFileSync(path, left.join(''), { mode: 0o600 });
  return [
    ...said,
    `Before you start the site, move the keys in ${path} into its settings, and delete that file.`,
  ];
}

export async function restoreSite(
  config: Config,
  files: string[],
  file: string,
  passphrase: string,
): Promise<string> {
  const connection = await connect(config, createLog(config));
  const said: string[] = [];
  const onKeys = (keys: Keys): void => void said.push(...adoptKeys(config, files, keys));
  const summary = await restore({ config, connection }, { file, passphrase }, onKeys).finally(() =>
    connection.close(),
  );
  return [summary, ...said].join('\n');
}
