/** Builds the workspace in the current folder to `dist`: one ES module and one declaration for each source file. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import ts from 'typescript';

const UNPUBLISHED = ['**/*.test.*', '**/*.stories.tsx', 'src/fixtures', 'src/foundations'];

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(
  { ...config, exclude: UNPUBLISHED },
  ts.sys,
  process.cwd(),
  {
    noEmit: false,
    // Types are checked by `typecheck`; doing it twice would double the time.
    noCheck: true,
    incremental: false,
    declaration: true,
    rootDir: resolve('src'),
    outDir: resolve('dist'),
  },
);

/** The sources import as a bundler resolves. Node needs each relative import to name its file. */
function withFileNames(text, source) {
  return text.replace(
    /(\bfrom |\bimport ?\(?)(['"])(\.{1,2}(?:\/[^'"]*)?)\2/g,
    (_, lead, quote, path) => {
      const isFile = ['.ts', '.tsx'].some((extension) =>
        ts.sys.fileExists(resolve(dirname(source), path + extension)),
      );
      return `${lead}${quote}${isFile ? path : `${path}${posix.sep}index`}.js${quote}`;
    },
  );
}

rmSync('dist', { recursive: true, force: true });
const { diagnostics } = ts
  .createProgram(fileNames, options)
  .emit(undefined, (path, text, _bom, _onError, [source]) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, withFileNames(text, source.fileName));
  });

if (diagnostics.length > 0) {
  const host = {
    getCanonicalFileName: String,
    getCurrentDirectory: process.cwd,
    getNewLine: () => '\n',
  };
  console.error(ts.formatDiagnostics(diagnostics, host));
  process.exit(1);
}
