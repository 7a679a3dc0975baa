import { spawnSync } from 'node:child_process';
import which from 'which';

/** The full path of the first of these programs that is installed. */
export const findProgram = (...names) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findProgram(
      'chromium',
      'google-chrome',
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    )
  );
}

/** Chromium without its windows, which takes half the processor time. It draws text a little differently. */
export const findHeadlessChromium = () =>
  process.env.CHROMIUM_PATH || findProgram('chromium-headless-shell') || findChromium();

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/** Names the programs that the tests in Firefox and WebKit need, and this machine lacks. */
export const missingForWebDriver = () => [
  ...(findFirefox() ? [] : ['firefox']),
  ...['geckodriver', 'WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].filter(
    (name) => !findProgram(name),
  ),
];

export const findFfmpeg = () => findProgram('ffprobe') && findProgram('ffmpeg');

/** For each package manager, the commands that install a program. */
const MANAGERS = {
  'apt-get': (name) => [
    ['apt-get', 'update', '-qq'],
    ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', name],
  ],
  dnf: (name) => [['dnf', 'install', '-y', name === 'ffmpeg' ? '/usr/bin/ffmpeg' : name]],
  pacman: (name) => [['pacman', '-S', '--noconfirm', name]],
  apk: (name) => [['apk', 'add', name]],
  zypper: (name) => [['zypper', 'install', '-y', name]],
  brew: (name) => [['brew', 'install', name === 'chromium' ? 'google-chrome' : name]],
  winget: (name) => [['winget', 'install', name === 'ffmpeg' ? 'Gyan.FFmpeg' : 'Google.Chrome']],
};

/** How this machine installs a program, and whether that can be done without asking anyone. */
export function installPlan(name) {
  const fallback = { darwin: 'brew', win32: 'winget' }[process.platform] ?? 'apt-get';
  const found = Object.keys(MANAGERS).find((manager) => findProgram(manager));
  const manager = found ?? fallback;
  const needsRoot = !['brew', 'winget'].includes(manager) && process.getuid() !== 0;
  const commands = MANAGERS[manager](name).map((words) => (needsRoot ? ['sudo', ...words] : words));
  const allowed = needsRoot ? spawnSync('sudo', ['-n', 'true']).status === 0 : manager !== 'winget';
  return { commands, unattended: Boolean(found) && allowed };
}
