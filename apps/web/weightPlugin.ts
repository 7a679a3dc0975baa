/** Keeps out of the browser's build what its libraries ship and this app never runs, and packs the first script tighter. */
import { minify } from '@swc/core';
import type { Plugin } from 'vite';

interface Cut {
  file: RegExp;
  /** Each must be found, or the build fails: a new version of the library then needs a new look. */
  edits: [find: RegExp, put: string][];
}

const WHOLE = /^[^]+$/;

/** Leaves a function that says that it is gone. */
const gutted = (name: string): Cut['edits'][number] => [
  new RegExp(String.raw`^( *)((?:async )?function ${name})\([^]*?^\1\}$`, 'm'),
  `$1$2() { throw new Error('${name} is not in this build.'); }`,
];

const CUTS: Cut[] = [
  {
    // An icon's shapes never change places, so they need no keys, and random ones do not compress.
    file: /\/lucide-react\/dist\/esm\/icons\//,
    edits: [[/,\s*key: "\w+"/g, '']],
  },
  {
    // The page's head has a script of our own for this.
    file: /\/@mui\/system\/cssVars\/createCssVarsProvider\.mjs$/,
    edits: [[/(?<=getInitColorSchemeScript = params => )buildInitColorSchemeScript/, 'void ']],
  },
  {
    // The server's style sheets are in their places. Moving one has the browser style the whole page again.
    file: /\/@emotion\/sheet\/dist\/emotion-sheet\.esm\.js$/,
    edits: [[/nodes\.forEach\(this\._insertTag\)/, 'this.tags.push(...nodes)']],
  },
  {
    // The theme gives an alert its icons.
    file: /\/@mui\/material\/Alert\/Alert\.mjs$/,
    edits: [[/(?<=const defaultIconMapping = )\{[^]*?^\}/m, '{}']],
  },
  {
    // The theme turns ripples off.
    file: /\/@mui\/material\/ButtonBase\/TouchRipple\.mjs$/,
    edits: [[WHOLE, 'export default () => null;']],
  },
  {
    file: /\/react-router\/dist\/development\/chunk-\w+\.mjs$/,
    edits: [
      // The package gives its development files to every build.
      [/var ENABLE_DEV_WARNINGS = true/, 'var ENABLE_DEV_WARNINGS = false'],
      // Naming a component keeps it in the bundle, used or not.
      [/^(NavLink|Form)\.displayName = .*$/gm, ''],
      [/^var (NavLink|Form) = /gm, '$&/* @__PURE__ */ '],
      // A link prefetches only in the router's framework mode.
      [/return shouldPrefetch && !isAbsolute \? .* : link;/, 'return link;'],
      [/(?<=prefetchHandlers\] = )usePrefetchBehavior\([^)]*\)/, '[false, null, {}]'],
      // Sagas send the forms, and the route table is whole from the start and not instrumented.
      ...['fetch2', 'handleAction', 'discoverRoutes', 'patchRoutesImpl'].map(gutted),
      ...['getRouteInstrumentationUpdates', 'instrumentClientSideRouter'].map(gutted),
      // These serve server components, and routers with no loaders.
      ...['RSCErrorHandler', 'useNavigateUnstable'].map(gutted),
    ],
  },
];

/** Emotion imports it for nothing, which would draw it out of Formik's chunk into the first. */
const NO_SIDE_EFFECTS = /\/hoist-non-react-statics\/|\/@emotion\/react\/_isolated-hnrs\//;

/** The first script lists all that each page needs. These pages find theirs a round trip later instead. */
const SELDOM_OPENED = /\/src\/pages\/(?!browse|embeds|accounts\/Login|checkout\/Purchase)/;

export function weight(): Plugin {
  const seldom = new Set<string>();
  const unmade = new Set(CUTS.flatMap(({ edits }) => edits));
  return {
    name: 'weight',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: { resolveDependencies: (file, needs) => (seldom.has(file) ? [] : needs) },
      },
    }),
    generateBundle: {
      order: 'pre',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.moduleIds.some((id) => SELDOM_OPENED.test(id)))
            seldom.add(file.fileName);
      },
    },
    transform(code, id) {
      if (NO_SIDE_EFFECTS.test(id)) return { moduleSideEffects: false };
      const cut = CUTS.find(({ file }) => file.test(id));
      if (!cut) return null;
      for (const edit of cut.edits) {
        const edited = code.replace(...edit);
        if (edited !== code) unmade.delete(edit);
        code = edited;
      }
      return code;
    },
    buildEnd(error) {
      if (!error && unmade.size > 0)
        this.error(`No library holds ${[...unmade].map(([find]) => find).join(' or ')} any more.`);
    },
    // After esbuild, SWC takes off another twentieth, most of it by names that compress better.
    renderChunk: {
      order: 'post',
      async handler(code, { isEntry }) {
        if (!isEntry) return null;
        const packed = await minify(code, {
          module: true,
          ecma: 2022,
          compress: { passes: 2 },
          mangle: true,
          format: { comments: 'some' },
        });
        return packed.code;
      },
    },
  };
}
