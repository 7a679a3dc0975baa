import { join } from 'node:path';
import { must, root } from './children.mjs';

export const SERVER_MAIN = join(root, 'apps/server/bin.cjs');

/** Builds the named apps. Turbo skips those whose sources have not changed. */
export function build(...apps) {
  const filters = apps.map((app) => `--filter=@houselights/${app}`);
  const quiet = ['--output-logs=errors-only'];
  return must('Building', 'turbo', ['run', 'build', ...filters, ...quiet]);
}
