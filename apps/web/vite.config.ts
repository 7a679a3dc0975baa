import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import {
  defaultClientConditions,
  defaultServerConditions,
  defineConfig,
  normalizePath,
  runnerImport,
  type Plugin,
} from 'vite';
import { oldestBrowsers } from '../../scripts/browsers/oldest.mjs';
import { lighterFonts } from './fontsPlugin';
import { messages } from './messagesPlugin';
import { weight } from './weightPlugin';

const SOURCE = '@houselights/source';
const CONNECTION = normalizePath(
  join(import.meta.dirname, '../../packages/features/src/browser/connection.ts'),
);
/** Used only after hydration, so the server's build does without them. */
const BROWSER_ONLY = /^(hls\.js|three|media-chrome|ethers|tus-js-client)(\/|$)/;

async function themeScript(): Promise<string> {
  const scheme = await runnerImport<{ THEME_SCRIPT: string }>(
    '../../packages/ui/src/theme/scheme.ts',
    {
      environments: {
        inline: { resolve: { conditions: [SOURCE], noExternal: [/^@houselights\//] } },
      },
    },
  );
  return scheme.module.THEME_SCRIPT;
}

const head: Plugin = {
  name: 'head',
  transformIndexHtml: async () => [
    { tag: 'script', children: await themeScript(), injectTo: 'head' },
    { tag: 'link', attrs: { rel: 'icon', href: '/icon.svg' }, injectTo: 'head' },
    { tag: 'link', attrs: { rel: 'manifest', href: '/manifest.webmanifest' }, injectTo: 'head' },
  ],
};

/** Pages arrive rendered, so nothing may stand before their first paint: the font rules are inline. */
const paintFirst: Plugin = {
  name: 'paint-first',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {}, chunk }) {
      // A page has the rules that its brand needs. Only the brand editor fetches them all.
      const inlined = chunk?.viteMetadata?.importedCss;
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.moduleIds.some((id) => id.includes('/BrandEditor/')))
          inlined?.forEach((name) => file.viteMetadata?.importedCss.add(name));
      inlined?.clear();
      return html.replace(
        /<link rel="stylesheet"[^>]* href="\/([^"]+)">/g,
        (link, name: string) => {
          const sheet = bundle[name];
          return sheet?.type === 'asset' ? `<style>${String(sheet.source)}</style>` : link;
        },
      );
    },
  },
};

/** Most of the first script runs at once. This hint has V8 compile it off the main thread, as it arrives. */
const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry)
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Every script that loads on demand, in any of our packages, waits out a lost connection. */
const patientImports: Plugin = {
  name: 'patient-imports',
  apply: 'build',
  enforce: 'post',
  transform(code, id) {
    if (id.includes('node_modules') || !/\.tsx?$/.test(id)) return null;
    const patient = code.replace(/\bimport\((["'][^"']+["'])\)/g, '__patiently(() => import($1))');
    return patient === code
      ? null
      : `import { patiently as __patiently } from '${CONNECTION}';${patient}`;
  },
};

/** Writes `.br` and `.gz` beside each script and style sheet, so that no request compresses one. */
const precompress: Plugin = {
  name: 'precompress',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const quality = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
      for (const file of Object.values(bundle).filter(({ fileName }) =>
        /\.(js|css)$/.test(fileName),
      )) {
        const source = file.type === 'chunk' ? file.code : file.source;
        const [br, gz] = await Promise.all([
          promisify(brotliCompress)(source, quality),
          promisify(gzip)(source, { level: 9 }),
        ]);
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.br`, source: br });
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.gz`, source: gz });
      }
    },
  },
};

export default defineConfig(({ isSsrBuild, command }) => ({
  plugins: [
    react(),
    head,
    paintFirst,
    !isSsrBuild && [
      messages(),
      weight(),
      lighterFonts(),
      patientImports,
      compileEarly,
      precompress,
    ],
  ],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  define: command === 'build' ? { 'process.env.NODE_ENV': '"production"' } : {},
  ssr: { noExternal: true, resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  build: {
    target: isSsrBuild ? 'node20' : oldestBrowsers('esbuild').map((browser) => browser.join('')),
    outDir: join(process.env.WEB_DIR ?? 'dist', isSsrBuild ? 'server' : 'client'),
    emptyOutDir: true,
    manifest: !isSsrBuild,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      // The first script lists every other by name.
      output: { chunkFileNames: 'assets/[hash:7].js', hashCharacters: 'base36' },
      ...(isSsrBuild && {
        input: 'src/server.tsx',
        external: BROWSER_ONLY,
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      }),
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
  optimizeDeps: { entries: ['index.html', 'src/pages/**/*.tsx'] },
  server: {
    proxy: {
      '^/(api|auth|comment|subscription|media|stream|tv/auth|event/[^/]+/stop|event/create|healthz|icon|manifest|robots|sitemap)\\b':
        { target: process.env.API_URL ?? 'http://127.0.0.1:3000', ws: true },
    },
  },
}));
