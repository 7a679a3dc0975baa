import { build, SERVER_MAIN } from './setup/build.mjs';
import { run, say } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
// This needs the packages, which a new checkout has only now.
const { ensureProgram } = await import('./setup/ensureProgram.mjs');
// Without it the site still starts, and says what is off.
await ensureProgram('ffmpeg');
await build('web', 'server');
say('Starting');
process.exit(await run('node', [SERVER_MAIN, 'start']));
