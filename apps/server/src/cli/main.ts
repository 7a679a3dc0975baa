import { Command } from 'commander';
import { StartupError } from '../platform/StartupError';
import type { UploadOptions } from './upload';

// React renders pages in half the time this way, so the demo uses it too.
process.env.NODE_ENV ??= 'production';

const program = new Command('houselights').description('Runs and looks after a Houselights site.');

program
  .command('start')
  .alias('serve')
  .description('migrate the database, then serve the site and run its background jobs')
  .action(async () => (await import('./serve')).serve());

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

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
