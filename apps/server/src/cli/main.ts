import { Command } from 'commander';
import { StartupError } from '../platform/StartupError';

// React renders pages in half the time this way, so the demo uses it too.
process.env.NODE_ENV ??= 'production';

const program = new Command('houselights').description('Runs and looks after a Houselights site.');

program
  .command('start')
  .alias('serve')
  .description('migrate the database, then serve the site and run its background jobs')
  .action(async () => (await import('./serve')).serve());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
