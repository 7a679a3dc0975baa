/** Compiles the contracts into src/chain/bytecode.ts. With --print, it writes them out as JSON instead. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import solc from 'solc';

const NAMES = ['Token', 'Balances'];
const { resolve } = createRequire(import.meta.url);
const read = (path) => readFileSync(resolve(path), 'utf8');

const input = {
  language: 'Solidity',
  sources: Object.fromEntries(NAMES.map((name) => [name, { content: read(`./${name}.sol`) }])),
  settings: {
    evmVersion: 'paris',
    optimizer: { enabled: true, runs: 200 },
    // Without the hash of the source text, line endings cannot change the result.
    metadata: { bytecodeHash: 'none' },
    outputSelection: Object.fromEntries(
      NAMES.map((name) => [name, { [name]: ['evm.bytecode.object'] }]),
    ),
  },
};
const { contracts, errors = [] } = JSON.parse(
  solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }),
);
const faults = errors.filter(({ severity }) => severity === 'error');
if (faults.length > 0) throw new Error(faults.map((fault) => fault.formattedMessage).join('\n'));

const compiled = NAMES.map((name) => [name, `0x${contracts[name][name].evm.bytecode.object}`]);
if (process.argv.includes('--print')) {
  process.stdout.write(JSON.stringify(Object.fromEntries(compiled)));
} else {
  const fields = compiled.map(([name, code]) => `  ${name}:\n    '${code}',\n`).join('');
  writeFileSync(
    new URL('../src/money/chain/bytecode.ts', import.meta.url),
    `// Made from apps/server/solidity by \`npm run solidity -w @houselights/server\`.\nexport const BYTECODE = {\n${fields}};\n`,
  );
}
