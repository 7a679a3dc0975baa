// Runs one of the project's tools, after installing the packages if need be.
import { run } from './setup/children.mjs';
import { ensurePackages } from './setup/packages.mjs';

const [tool, ...args] = process.argv.slice(2);
await ensurePackages();
process.exit(await run(tool, args));
