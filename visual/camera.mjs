import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/setup/programs.mjs';

/** Chromium draws no taller picture in one piece. */
const MAX_HEIGHT = 16_000;
const STORY_TIMEOUT_MS = 180_000;

const NO_MOTION = `*, *::before, *::after, *::backdrop {
  animation: none !important; transition: none !important;
  caret-color: transparent !important; scroll-behavior: auto !important;
  content-visibility: visible !important;
}`;

const PINNED_FONTS = existsSync('/usr/share/fonts/truetype/dejavu') && {
  FONTCONFIG_FILE: fileURLToPath(new URL('fonts.conf', import.meta.url)),
};

export async function launchBrowser(url) {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath,
    env: { ...process.env, ...PINNED_FONTS },
    args: [
      // Without these, the same page can come out a shade apart from one run to the next.
      '--disable-partial-raster',
      '--disable-skia-runtime-opts',
      '--disable-lcd-text',
      '--disable-checker-imaging',
      '--font-render-hinting=none',
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      // A story that needs the network fails here as it would offline.
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${new URL(url).hostname}`,
    ],
  });
}

const labelled = (name, problems) => problems.map((problem) => `[${name}] ${problem}`);

/** One page that shows story after story, without loading Storybook again. */
export class Camera {
  #browser;
  #address;
  #sitting;
  #page;
  #devtools;
  #logged = [];
  #mode;

  constructor(browser, url, sitting, query = '') {
    this.#sitting = sitting;
    this.#browser = browser;
    this.#address = `${url}/iframe.html?${query}`;
  }

  async #open() {
    const page = await this.#browser.newPage({
      viewport: this.#sitting.window,
      locale: 'en-US',
      timezoneId: 'UTC',
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    this.#page = page;
    this.#mode = 'dark';
    page.on('pageerror', (error) => this.#logged.push(`Uncaught: ${error.message}`));
    page.on('console', (message) => {
      if (message.type() !== 'error' || message.location().url.endsWith('/favicon.ico')) return;
      this.#logged.push(`Console error: ${message.text().slice(0, 600)}`);
    });
    // A development server would otherwise reload the page whenever a file is saved.
    await page.routeWebSocket(/./, () => undefined);
    for (const script of ['stage.js', 'layoutFaults.js']) {
      await page.addInitScript({ path: fileURLToPath(new URL(script, import.meta.url)) });
    }
    await page.goto(this.#address, { timeout: STORY_TIMEOUT_MS });
    await page.addStyleTag({ content: NO_MOTION });
    const axe = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'));
    if (!this.#sitting.skipsAxe) await page.evaluate(`${axe}; window.stageAxe = window.axe; null`);
    // The runner audits each view itself, so the addon's own pass is turned off.
    await this.#stage('ready', {
      language: this.#sitting.language ?? 'en',
      a11y: { manual: true },
    });
    this.#devtools = await page.context().newCDPSession(page);
  }

  async close() {
    await this.#page?.close();
    this.#page = undefined;
  }

  #stage(method, argument) {
    return this.#page.evaluate(([name, value]) => window.stage[name](value), [method, argument]);
  }

  async #setWidth(width) {
    if (this.#page.viewportSize().width === width) return;
    await this.#page.setViewportSize({ ...this.#sitting.window, width });
  }

  async #setMode(mode) {
    if (this.#mode === mode) return [];
    this.#mode = mode;
    return this.#stage('setMode', mode);
  }

  async #snap({ clip, beyondViewport }) {
    const { data } = await this.#devtools.send('Page.captureScreenshot', {
      clip,
      captureBeyondViewport: beyondViewport,
      optimizeForSpeed: true,
    });
    return Buffer.from(data, 'base64');
  }

  async #walk(story, onView, audit) {
    if (!this.#page) await this.#open();
    const { name, window, followsStory, skipsAxe, views } = this.#sitting;
    if (followsStory) {
      await this.#setWidth((await this.#stage('wantedWidth', story.id)) ?? window.width);
    }
    const thrown = await this.#stage('show', story.id);
    if (thrown.length > 0) return { problems: labelled(name, thrown), broken: true };

    const problems = [];
    let modal;
    for (const view of views) {
      const found = await this.#setMode(view.mode);
      const settle = () => this.#stage('frame');
      const framing = await settle();
      modal ||= framing.modal;
      if (framing.clip.height > MAX_HEIGHT) found.push(`The page is over ${MAX_HEIGHT} px tall.`);
      else if (!view.unpictured)
        await onView(view, async (again) => this.#snap(again ? await settle() : framing));
      // The modes differ in colour alone.
      const colorsOnly = view !== views[0];
      if (audit && !skipsAxe) found.push(...(await this.#stage('audit', colorsOnly)));
      if (audit && !colorsOnly) found.push(...(await this.#page.evaluate('layoutFaults()')));
      problems.push(...labelled(view.name, found));
    }
    problems.push(...(await this.#setMode('dark')));
    return { problems, broken: false, modal };
  }

  /**
   * Plays a story once, then calls `onView(view, snap)` in each view; `snap(true)` is a retake.
   * Answers with everything that went wrong, pixels apart, and whether the story shows a modal.
   */
  async visit(story, onView, { audit }) {
    let timer;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error('The story never finished.')), STORY_TIMEOUT_MS);
    });
    const walked = await Promise.race([this.#walk(story, onView, audit), timeout])
      .catch((error) => ({ problems: [error.message], broken: true }))
      .finally(() => clearTimeout(timer));
    // Whatever a broken story left behind must not fail the next one.
    if (walked.broken) await this.close();
    const logged = this.#logged.splice(0);
    return {
      ...walked,
      problems: [...new Set([...walked.problems, ...(walked.broken ? [] : logged)])],
    };
  }
}
