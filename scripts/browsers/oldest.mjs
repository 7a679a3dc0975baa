import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** For each of browserslist's names, esbuild's and MDN's. Samsung Internet is built for as its Chrome. */
const NAMES = {
  chrome: { esbuild: ['chrome'], mdn: ['chrome', 'chrome_android'] },
  edge: { esbuild: ['edge'], mdn: ['edge'] },
  firefox: { esbuild: ['firefox'], mdn: ['firefox', 'firefox_android'] },
  safari: { esbuild: ['safari'], mdn: ['safari'] },
  ios_saf: { esbuild: ['ios'], mdn: ['safari_ios'] },
  samsung: { esbuild: [], mdn: ['samsunginternet_android'] },
};

/** The oldest supported browsers as `[name, version]`, by the names of `esbuild` or `mdn`. */
export const oldestBrowsers = (naming) =>
  browserslist.flatMap((line) => {
    const [, name, version] = /^(\w+) >= ([\d.]+)$/.exec(line) ?? [];
    if (!NAMES[name]) throw new Error(`Cannot read “${line}” in package.json’s browserslist.`);
    return NAMES[name][naming].map((alias) => [alias, version]);
  });
