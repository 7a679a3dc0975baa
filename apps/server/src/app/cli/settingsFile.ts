import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readTextFile, StartupError } from '../../platform/platform';

export const SETTINGS_FILE = 'houselights.env';

const LINE =
  /^(?:export\s+)?([A-Z][A-Z\d_]*)\s*=\s*(?:"([^"]*)"|'([^']*)'|(?!["'])(.*?))(?:\s+#.*)?$/;

/** Stricter than the usual readers, which skip a mistyped line and cut a password at its `#`. */
export function readSettingsFile(path: string): Record<string, string> {
  let text: string;
  try {
    text = readTextFile(path);
  } catch (error) {
    throw new StartupError(`The settings file ${path} cannot be read: ${(error as Error).message}`);
  }
  const settings: Record<string, string> = {};
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim().replace(/^([^=]*=)\s+#.*/, '$1');
    if (line === '' || line.startsWith('#')) continue;
    const [, name, double, single, bare] = LINE.exec(line) ?? [];
    // The line itself is never quoted: it may hold a secret.
    const fault = (what: string): Error =>
      new StartupError(`Line ${index + 1} of ${path} ${what}.`);
    if (!name) throw fault('is not of the form NAME=value');
    if (name in settings) throw fault(`sets ${name} a second time`);
    settings[name] = double ?? single ?? bare ?? '';
  }
  return settings;
}

/** The files that a command reads: those named, or else the usual one if it is there. */
export const settingsFiles = (named: string[] = []): string[] =>
  named.length > 0 ? named : [SETTINGS_FILE].filter((path) => existsSync(path));

/** Fills in what the environment leaves unset. Of the files, a later one wins. */
export function loadSettings(env: NodeJS.ProcessEnv, files: string[]): void {
  for (const settings of files.map(readSettingsFile).reverse()) {
    for (const [name, value] of Object.entries(settings)) env[name] ||= value;
  }
}

/** Changes one line of a settings file, and keeps the file as it was beside it. */
export function replaceSetting(path: string, name: string, value: string): void {
  const quote = value.includes("'") ? '"' : "'";
  const line = new RegExp(`^[ \\t]*(export\\s+)?${name}\\s*=.*$`, 'm');
  const text = readTextFile(path).replace(line, () => `${name}=${quote}${value}${quote}`);
  writeFileSync(`${path}.before-restore`, readFileSync(path), { mode: 0o600 });
  writeFileSync(`${path}.new`, text, { mode: 0o600 });
  renameSync(`${path}.new`, path);
}
