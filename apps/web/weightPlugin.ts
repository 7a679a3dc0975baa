/** Keeps out of the browser's build what its libraries ship and this app never runs, and packs the first script tighter. */
import { minify } from '@swc/core';
import type { Plugin } from 'vite';

interface Cut {
  file: RegExp;
  /** Each must be found, or the build fails: a new version of the library then needs a new look. */
  edits: [find: RegExp, put: string][];
}

const WHOLE = /^[^]+$/;

const CUTS: Cut[] = [
  {
    // The transport uses the fetch adapter and abort signals.
    file: /\/axios\/lib\/(adapters\/xhr|cancel\/CancelToken|helpers\/HttpStatusCode)\.js$/,
    edits: [[WHOLE, 'export default null;']],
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
