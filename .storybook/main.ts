import type { StorybookConfig } from '@storybook/react-vite';
import { delimiter } from 'node:path';
import remarkGfm from 'remark-gfm';
import { defaultClientConditions, mergeConfig } from 'vite';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  // The visual runner names the files of the few stories that it was asked for.
  stories: process.env.STORY_FILES?.split(delimiter) ?? [
    '../packages/ui/src/**/*.mdx',
    '../packages/ui/src/**/*.stories.tsx',
    '../visual/*.stories.tsx',
  ],
  staticDirs: [{ from: '../packages/ui/src/fixtures/media/clip', to: '/clip' }],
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
      esbuild: { jsx: 'automatic' },
      // Found late, behind dynamic imports, these would make the dev server reload a story halfway.
      optimizeDeps: { include: ['hls.js', 'media-chrome/react', 'three', 'markdown-to-jsx/react'] },
      resolve: {
        conditions: ['@houselights/source', ...defaultClientConditions],
        // An addon brings a second copy. Only the one that loads last resets its spies between stories.
        dedupe: ['@storybook/test'],
      },
    }),
};

export default config;
