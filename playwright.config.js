import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessChromium } from './scripts/setup/programs.mjs';

// The workers read this file too, with other arguments.
if (process.argv.some((word) => ['--headed', '--debug', '--ui'].includes(word)))
  process.env.CHROMIUM_PATH ||= findChromium();

// The tests share one demo site, which the set-up starts from the build. Set E2E_URL to use a running one.
export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/globalSetup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.E2E_URL,
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
        '--mute-audio',
      ],
    },
  },
});
