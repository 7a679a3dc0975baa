import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import oldBrowsers from './scripts/browsers/lint.mjs';
import words from './scripts/languages/lint.mjs';

const tests = ['**/*.test.*', '**/*.spec.*'];

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/.data',
    '**/.turbo',
    'storybook-static',
    'test-results',
    'reports',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: [...tests, '**/*.stories.tsx'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    files: ['{packages/ui,packages/features,apps/web}/src/**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^@houselights/contracts/answers',
              allowTypeImports: true,
              message: 'The schemas would put yup in the browser’s first script.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['{packages,apps}/*/src/**/*.{ts,tsx}'],
    ignores: [...tests, '**/*.stories.tsx', '**/{fixtures,foundations,testing}/**'],
    plugins: { words },
    rules: { 'words/no-bare-string': 'error', 'words/literal-message': 'error' },
  },
  {
    files: ['{packages/{contracts,ui,features},apps/web}/src/**/*.{ts,tsx}'],
    ignores: [...tests, '**/*.stories.tsx', '**/{fixtures,foundations,testing}/**'],
    rules: oldBrowsers,
  },
  {
    // Logs, the command line and the description of the API are in English.
    files: ['apps/server/src/**/*.ts'],
    ignores: [...tests, '**/testing/**'],
    rules: { 'words/no-bare-string': ['error', 'refusals'] },
  },
  {
    files: ['packages/contracts/src/{answers/**,schemas/addressForms.ts}'],
    rules: { 'words/no-bare-string': 'off' },
  },
  {
    // A forgotten await on the server runs outside its transaction or loses its error.
    files: ['apps/server/src/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
);
