import { defaultServerConditions, defineConfig } from 'vite';

// The server and the contracts become one bundle; every other package is loaded at run time.
export default defineConfig({
  ssr: {
    noExternal: [/^@houselights\//],
    resolve: { conditions: ['@houselights/source', ...defaultServerConditions] },
  },
  build: { ssr: 'src/app/cli/main.ts', target: 'node20', sourcemap: true },
});
