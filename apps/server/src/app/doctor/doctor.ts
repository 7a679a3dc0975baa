import { setTimeout as delay } from 'node:timers/promises';
import { StartupError, type Config } from '../../platform/platform';
import { fail, PATIENCE_MS, type Check, type Finding } from './finding';
import { mediaMtx } from './frontRows';
import { address, cdn, database, disk, ffmpeg, mail, storage } from './groundwork';
import { chain, price, stripe } from './payments';
import { secret } from './secret';

const CHECKS = [address, database, secret, storage, cdn, disk, mail, mediaMtx, ffmpeg, stripe];
const TOKEN_CHECKS = [chain, price];

export const checksFor = ({ tokens }: Config): Check[] =>
  tokens ? [...CHECKS, ...TOKEN_CHECKS] : CHECKS;

/** The innermost cause is the one that names the fault. */
function reasonOf(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : (message || String(code)).trim().replace(/\.$/, '');
}

export async function examine({ run, mend }: Check, config: Config): Promise<Finding> {
  const late = delay(PATIENCE_MS, fail(`No answer in ${PATIENCE_MS / 1000} seconds. ${mend}`), {
    ref: false,
  });
  const found = run(config).catch((error: unknown) =>
    fail(
      error instanceof StartupError
        ? error.message.replace(/\n\s*/g, ' ')
        : `${reasonOf(error)}. ${mend}`,
    ),
  );
  return Promise.race([found, late]);
}

/** Prints a line for each check, and gives whether none failed. It changes nothing. */
export async function doctor(config: Config, print: (line: string) => void): Promise<boolean> {
  let failures = 0;
  for (const check of checksFor(config)) {
    const { state, text } = await examine(check, config);
    if (state === 'fail') failures += 1;
    print(`${state.padEnd(5)} ${check.name.padEnd(9)} ${text}`);
  }
  print(failures > 0 ? `\n${failures} to mend.` : '\nNothing failed.');
  return failures === 0;
}
