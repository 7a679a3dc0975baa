import { build, SERVER_MAIN } from './setup/build.mjs';
import { run, say } from './setup/children.mjs';
import { ensureProgram } from './setup/ensureProgram.mjs';
import { ensurePackages } from './setup/packages.mjs';

await ensurePackages();
// Without it the site still starts, and says what is off.
await ensureProgram('ffmpeg');
await build('web', 'server');
say('Starting');
process.exit(await run('node', [SERVER_MAIN, 'start']));
