/**
 * Rollup makes a file for each set of pages that share a module: over a hundred for a show's page,
 * and each costs a phone a request and a task. Here only the busiest pages decide the sets.
 */
import type { Plugin, Rollup } from 'vite';

/** Each loads just what it needs, in a few files. Other pages may get some modules that they do not use. */
const BUSIEST =
  /\/apps\/web\/src\/(pages\/browse\/(Video|Star)|views\/(Comments|Counter)View|shell\/SiteBell)\.tsx$/;
/** What needs one of these is kept apart, so that it never comes along unused. */
const HEAVY = /\/node_modules\/(formik|yup|marked|qrcode)\//;

type Name = { name: string } | { value: unknown };
type Binding = [module: string, name: string];

interface Links {
  imports: Binding[];
  /** By exported name. Null is the module's own. */
  exports: Map<string, Binding | null>;
  /** The modules of `export *`. */
  stars: string[];
}

const ALL = '*';
const textOf = (node: Name): string => ('name' in node ? node.name : String(node.value));

function linksOf({ id, ast, importedIds, exportedBindings }: Rollup.ModuleInfo): Links {
  const statements = ast?.body ?? [];
  const sources = [
    ...new Set(statements.flatMap((one) => ('source' in one && one.source?.value) || [])),
  ];
  const moduleOf = ({ value }: { value?: unknown }): string =>
    importedIds[sources.indexOf(value as string)] ?? id;
  const imported = new Map<string, Binding>();
  const exports: Links['exports'] = new Map(exportedBindings?.['.']?.map((name) => [name, null]));
  const stars: string[] = [];
  for (const statement of statements) {
    if (statement.type !== 'ImportDeclaration') continue;
    for (const one of statement.specifiers) {
      const whole = one.type === 'ImportDefaultSpecifier' ? 'default' : ALL;
      const name = one.type === 'ImportSpecifier' ? textOf(one.imported) : whole;
      imported.set(one.local.name, [moduleOf(statement.source), name]);
    }
  }
  for (const statement of statements) {
    if (statement.type === 'ExportAllDeclaration') {
      const from = moduleOf(statement.source);
      if (statement.exported) exports.set(textOf(statement.exported), [from, ALL]);
      else stars.push(from);
    } else if (statement.type === 'ExportNamedDeclaration') {
      for (const { local, exported } of statement.specifiers) {
        const passedOn: Binding | undefined = statement.source
          ? [moduleOf(statement.source), textOf(local)]
          : imported.get(textOf(local));
        exports.set(textOf(exported), passedOn ?? null);
      }
    }
  }
  return { imports: [...imported.values()], exports, stars };
}

/** The modules that one needs directly. It looks through index files, as tree shaking does. */
function createNeeds(info: (id: string) => Rollup.ModuleInfo): (id: string) => string[] {
  const known = new Map<string, Links>();
  const links = (id: string): Links =>
    known.get(id) ?? (known.set(id, linksOf(info(id))).get(id) as Links);

  function definers([id, name]: Binding): string[] {
    const { exports, stars } = links(id);
    if (name === ALL)
      return [id, ...[...exports.keys()].flatMap((one) => definers([id, one]))].concat(
        stars.flatMap((star) => definers([star, ALL])),
      );
    const binding = exports.get(name);
    if (binding === undefined) return stars.flatMap((star) => definers([star, name]));
    return binding ? definers(binding) : [id];
  }

  const needed = new Map<string, string[]>();
  return (id) => {
    const { importedIds } = info(id);
    const found =
      needed.get(id) ??
      [
        ...links(id).imports.flatMap(definers),
        ...importedIds.filter((one) => info(one).moduleSideEffects),
      ].filter((one) => info(one).isIncluded);
    needed.set(id, found);
    return found;
  };
}

/** By module, the name of its file. A module needs only files with all its pages and no more libraries, so there is no cycle. */
function planChunks({ getModuleIds, getModuleInfo }: Rollup.ManualChunkMeta): Map<string, string> {
  const info = (id: string): Rollup.ModuleInfo => getModuleInfo(id) as Rollup.ModuleInfo;
  const needs = createNeeds(info);
  const reach = (start: string): Set<string> => {
    const reached = new Set(needs(start));
    for (const id of reached) needs(id).forEach((one) => reached.add(one));
    return reached;
  };
  const ids = [...getModuleIds()].sort();
  const first = new Set(ids.filter((id) => info(id).isEntry).flatMap((id) => [...reach(id)]));
  const pages = ids.filter((id) => BUSIEST.test(id)).map(reach);
  const plan = new Map<string, string>();
  for (const id of new Set(pages.flatMap((page) => [...page]))) {
    if (first.has(id)) continue;
    const heavy = new Set([id, ...reach(id)].flatMap((one) => HEAVY.exec(one)?.[1] ?? []));
    plan.set(id, [pages.map((page) => Number(page.has(id))).join(''), ...[...heavy].sort()].join());
  }
  return plan;
}

export function chunks(): Plugin {
  let plan: Map<string, string> | undefined;
  return {
    name: 'chunks',
    apply: 'build',
    outputOptions: (options) => ({
      ...options,
      onlyExplicitManualChunks: true,
      manualChunks: (id, meta) => (plan ??= planChunks(meta)).get(id),
    }),
    onLog(_, { code, message }) {
      // Files that import each other can fail as they load, and only in a browser.
      if (code === 'CIRCULAR_CHUNK') this.error(message);
    },
  };
}
