import { Command } from 'commander';
import type { DeployOptions } from '../../money/chain';
import { StartupError } from '../../platform/platform/StartupError';
import { addOperations } from './operations';
import type { UploadOptions } from './upload';

// React renders pages in half the time this way, so the demo uses it too.
process.env.NODE_ENV ??= 'production';

const program = new Command('houselights').description('Runs and looks after a Houselights site.');

program
  .command('start')
  .description('migrate the database, then serve the site and run its background jobs')
  .argument('[roles...]', 'any of api, worker and ingest; all three if left out')
  .action(async (roles: string[]) => (await import('./serve')).serve(roles));

addOperations(program);

program
  .command('upload')
  .description('upload a video through a running site, wait for it, and publish it as free')
  .argument('<file>', 'the video file')
  .requiredOption('--title <title>', 'its title')
  .requiredOption('--url <url>', 'the address of the site')
  .requiredOption('--email <email>', 'of an artist or an admin')
  .requiredOption('--password <password>', 'of that account')
  .action(async (file: string, options: UploadOptions) =>
    (await import('./upload')).upload(file, options),
  );

program
  .command('reconcile')
  .description(
    'check that the ledger balances, and that the chain, if any, covers it; exit 0 if so',
  )
  .action(async () => (await import('./chain')).reconcile());

program
  .command('wallet')
  .description('the site’s keys')
  .command('keys')
  .description('make a recovery phrase, or show the public key and treasury of the one that is set')
  .action(async () => (await import('./chain')).printKeys());

program
  .command('token')
  .description('the site’s token')
  .command('deploy')
  .description('deploy a BEP-20 token with a fixed supply on the configured chain')
  .requiredOption('--supply <tokens>', 'how many whole tokens there will ever be')
  .option('--name <name>', 'its name (default: the site’s)')
  .option('--holder <address>', 'who gets the supply (default: the treasury)')
  .action(async (options: DeployOptions) => (await import('./chain')).deploy(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
