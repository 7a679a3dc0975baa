/** Adds the tokens to the ui package's build, as CSS variables and as design-token JSON. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const inUi = (path) => fileURLToPath(new URL(`../packages/ui/${path}`, import.meta.url));

// From source, so that it does not wait for the contracts to be built.
const { module: tokens } = await runnerImport(inUi('src/tokens/index.ts'), {
  resolve: { alias: { '@houselights/contracts': inUi('../contracts/src') } },
});

writeFileSync(inUi('dist/tokens.css'), tokens.toCssVariables());
writeFileSync(inUi('dist/tokens.json'), `${JSON.stringify(tokens.toDesignTokens(), null, 2)}\n`);
