import type { StorybookConfig } from '@storybook/react-vite';
import { delimiter } from 'node:path';
import remarkGfm from 'remark-gfm';
import { defaultClientConditions, mergeConfig } from 'vite';
import { catalogues } from './catalogues';
import { describeComponents } from './docs/describeComponents';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  // The visual runner names the files of the few stories that it was asked for.
  stories: process.env.STORY_FILES?.split(delimiter) ?? [
    '../packages/ui/src/**/*.mdx',
    './docs/*.mdx',
    '../packages/ui/src/**/*.stories.tsx',
    '../visual/*.stories.tsx',
  ],
  staticDirs: [
    './public',
    { from: '../packages/ui/src/fixtures/media/clip', to: '/clip' },
    { from: '../visual/baselines', to: '/baselines' },
  ],
  // `describeComponents` reads the props instead.
  typescript: { reactDocgen: false },
  addons: [
    { name: '@storybook/addon-essentials', options: { docs: false, backgrounds: false } },
    {
      name: '@storybook/addon-docs',
      options: { mdxPluginOptions: { mdxCompileOptions: { remarkPlugins: [remarkGfm] } } },
    },
    '@storybook/addon-interactions',
    '@storybook/addon-a11y',
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      // It reads the whole library, which a test of a few stories need not wait for.
      plugins: [!process.env.STORY_FILES && describeComponents(), catalogues()],
      esbuild: { jsx: 'automatic' },
      // Found late, behind dynamic imports, these would make the dev server reload a story halfway.
      optimizeDeps: {
        include: [
          'hls.js',
          'media-chrome/react',
          'media-chrome/utils/i18n.js',
          'three',
          'markdown-to-jsx/react',
          'react-dom/server',
        ],
      },
      resolve: {
        conditions: ['@houselights/source', ...defaultClientConditions],
        // An addon brings a second copy. Only the one that loads last resets its spies between stories.
        dedupe: ['@storybook/test'],
      },
    }),
};

export default config;
