import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { shape } from './shape.mjs';
import { typeReader, withoutValues } from './types.mjs';

const PACKAGES = ['contracts', 'features', 'ui'];

/** Each import path that a package's `exports` offers, with the file that it leads to. */
function entriesOf(root, name) {
  const folder = join(root, 'packages', name);
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(join(folder, 'src'), { recursive: true })
    .map((file) => `./src/${file.replaceAll('\\', '/')}`)
    .filter((file) => !/\.(test|stories)\./.test(file));
  const entries = Object.entries(exports).flatMap(([path, targets]) => {
    const target = targets?.['@houselights/source'] ?? targets;
    if (!target) return [];
    if (!path.includes('*')) return [[path, target]];
    const [start, end] = target.split('*');
    const isClosed = (offered) =>
      Object.keys(exports).some(
        (key) => exports[key] === null && key.endsWith('*') && offered.startsWith(key.slice(0, -1)),
      );
    return files
      .filter((file) => file.startsWith(start) && file.endsWith(end))
      .map((file) => [path.replace('*', file.slice(start.length, -end.length)), file])
      .filter(([offered]) => !(offered in exports) && !isClosed(offered));
  });
  return entries.map(([path, file]) => ({ path: name + path.slice(1), file: join(folder, file) }));
}

function openProgram(root, files) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  return ts.createProgram(files, { ...options, incremental: false, types: ['vite/client'] });
}

export function readExports(program, sources) {
  const checker = program.getTypeChecker();
  const read = typeReader(checker);

  return sources.flatMap(({ path, file }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    return (module ? checker.getExportsOfModule(module) : []).flatMap((named) => {
      const symbol = named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
      const facts = [];
      if (symbol.flags & ts.SymbolFlags.Type)
        facts.push([`type ${path} ${named.name}`, read(checker.getDeclaredTypeOfSymbol(symbol))]);
      if (symbol.flags & ts.SymbolFlags.Value) {
        // A colour, a label or a limit may be tuned, but clients act on the error codes.
        const keepCodes = path === 'contracts/api';
        const found = withoutValues(read(checker.getTypeOfSymbol(symbol)), keepCodes);
        facts.push([`export ${path} ${named.name}`, found]);
      }
      return facts;
    });
  });
}

/** The import paths of the packages, and each value and type that they export. */
export function readPackages(root) {
  const entries = PACKAGES.flatMap((name) => entriesOf(root, name));
  const sources = entries.filter(({ file }) => /\.tsx?$/.test(file));
  const program = openProgram(
    root,
    sources.map(({ file }) => file),
  );
  return [
    ...entries.map(({ path }) => [`import ${path}`, shape(['module'])]),
    ...readExports(program, sources),
  ];
}
