/**
 * Jest runs the workspaces from source, as ES modules. The `jest` script's `--liftoff-only` keeps V8
 * from optimising PGlite's WebAssembly, which each test file loads anew and drops before that pays.
 */
const project = (displayName, rootDir, extra = {}) => ({
  displayName,
  rootDir,
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.ts?(x)'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  testEnvironmentOptions: { customExportConditions: ['@houselights/source', 'node'] },
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          transform: { react: { runtime: 'automatic' } },
          experimental: { keepImportAttributes: true },
        },
      },
    ],
  },
  ...extra,
});

export default {
  testTimeout: 120_000,
  workerIdleMemoryLimit: '1500MB',
  projects: [
    project('contracts', 'packages/contracts'),
    project('ui', 'packages/ui'),
    project('features', 'packages/features'),
    project('web', 'apps/web'),
    project('server', 'apps/server'),
    { displayName: 'scripts', rootDir: 'scripts', testMatch: ['**/*.test.mjs'], transform: {} },
  ],
};
