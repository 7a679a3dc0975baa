import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { normalizePath, type Plugin } from 'vite';
import { sourcePath, type Origin } from './origins';
import { argTypesOf, picksOf } from './propTypes';

const ROOT = normalizePath(process.cwd());
const SOURCES = `${ROOT}/packages/ui/src`;
const NOT_LIBRARY = /\.(stories|test)\.tsx?$|\/src\/(fixtures|foundations)\//;
const COMPONENT_NAME = /^[A-Z](\w*[a-z]\w*)?$/;
// Without this mark, a host that names no charset has the browser guess one.
const BYTE_ORDER_MARK = '\uFEFF';

const libraryFiles = (): string[] =>
  readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
    .map((path) => normalizePath(join(SOURCES, path)))
    .filter((path) => /\.tsx?$/.test(path) && !NOT_LIBRARY.test(path));

/** The icons and MUI components that a module imports, by their names in it. */
function borrowed(id: string, code: string): [string, Origin][] {
  return ts.createSourceFile(id, code, ts.ScriptTarget.Latest).statements.flatMap((node) => {
    if (!ts.isImportDeclaration(node) || !node.importClause || node.importClause.isTypeOnly)
      return [];
    const from = (node.moduleSpecifier as ts.StringLiteral).text;
    if (!/^(lucide-react|formik|@mui\/)/.test(from)) return [];
    const { name, namedBindings } = node.importClause;
    const named = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
    const found = named
      .filter((one) => !one.isTypeOnly)
      .map((one): [string, Origin] => [
        one.name.text,
        { name: (one.propertyName ?? one.name).text, from },
      ]);
    if (name) found.push([name.text, { name: name.text, from, isDefault: true }]);
    return found.filter(([local]) => COMPONENT_NAME.test(local));
  });
}

function openLibrary(): { program: () => ts.Program; changed: (file: string) => void } {
  const { config } = ts.readConfigFile(`${ROOT}/tsconfig.base.json`, ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const versions = new Map<string, number>();
  let version = 0;
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => options,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getProjectVersion: () => String(version),
    getScriptFileNames: libraryFiles,
    getScriptVersion: (file) => String(versions.get(file) ?? 0),
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(ts.sys.readFile(file) ?? ''),
  });
  return {
    program: () => service.getProgram() as ts.Program,
    changed: (file) => versions.set(file, (version += 1)),
  };
}

/** The components that a module of the library declares and exports, by their names in it. */
function declared(program: ts.Program, id: string): [string, Origin][] {
  const checker = program.getTypeChecker();
  const exportsOf = (path: string): ts.Symbol[] => {
    const file = program.getSourceFile(path);
    const module = file && checker.getSymbolAtLocation(file);
    return module ? checker.getExportsOfModule(module) : [];
  };
  const target = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  // A part may be published by another area than the one that holds it.
  const [home = ''] = relative(SOURCES, id).split(/[\\/]/);
  const published = [home, ...readdirSync(SOURCES)].flatMap((area) =>
    exportsOf(`${SOURCES}/${area}/index.ts`).map((symbol) => ({ area, symbol })),
  );

  return exportsOf(id).flatMap((symbol): [string, Origin][] => {
    if (!symbol.valueDeclaration || !COMPONENT_NAME.test(symbol.name)) return [];
    const signature = checker.getTypeOfSymbol(symbol).getCallSignatures().at(-1);
    if (!signature) return [];
    const [props] = signature.parameters.map((one) => checker.getTypeOfSymbol(one));
    const entry = published.find((one) => target(one.symbol) === symbol);
    const origin = {
      name: entry?.symbol.name ?? symbol.name,
      from: entry && `@houselights/ui/${entry.area}`,
      file: normalizePath(relative(ROOT, id)),
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      argTypes: props && argTypesOf(checker, symbol, props),
      picks: props && picksOf(checker, props),
    };
    return [[symbol.name, origin]];
  });
}

/**
 * Tells the Docs pages each component's name, import, props and source. It asks TypeScript, because
 * Storybook's own reader follows no type into another package and knows nothing of our exports.
 */
export function describeComponents(): Plugin {
  const library = openLibrary();
  const served = (id: string): string => BYTE_ORDER_MARK + readFileSync(id, 'utf8');
  const pathOf = (id: string): string => sourcePath(normalizePath(relative(ROOT, id)));
  return {
    name: 'houselights:describe-components',
    enforce: 'pre',
    watchChange: (id) => library.changed(id),
    transform(code, id) {
      if (!id.startsWith(SOURCES) || !/\.tsx?$/.test(id)) return null;
      const isComponent = id.endsWith('.tsx') && !NOT_LIBRARY.test(id);
      const own = isComponent ? declared(library.program(), id) : [];
      const lines = [...borrowed(id, code), ...own].map(
        ([local, origin]) =>
          `(globalThis.componentOrigins ??= new Map()).set(${local}, ${JSON.stringify(origin)});`,
      );
      // Storybook names the tab of a component's props by this.
      for (const [local, { name }] of own)
        lines.push(`${local}.__docgenInfo = { displayName: '${name}' };`);
      return lines.length > 0 ? { code: [code, ...lines].join('\n'), map: null } : null;
    },
    generateBundle() {
      for (const id of libraryFiles().filter((file) => file.endsWith('.tsx')))
        this.emitFile({ type: 'asset', fileName: pathOf(id), source: served(id) });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const id =
          request.url?.startsWith('/source/') &&
          libraryFiles().find((file) => `/${pathOf(file)}` === request.url);
        if (!id) return next();
        response.setHeader('content-type', 'text/plain; charset=utf-8');
        response.end(served(id));
      });
    },
  };
}
