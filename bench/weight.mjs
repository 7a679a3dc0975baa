// The check that CI runs on the home page's JavaScript.
import { spawnSync } from 'node:child_process';
import { root } from '../scripts/setup/children.mjs';

export default async function measure() {
  const { stdout, stderr, status } = spawnSync(process.execPath, ['scripts/checks/budget.mjs'], {
    cwd: root,
    encoding: 'utf8',
  });
  const [figure, budget] = stdout.match(/[\d.]+ kB/g) ?? [];
  if (!figure) throw new Error(stderr);
  return [
    {
      measure: 'Home page JavaScript, gzip',
      target: `≤ ${budget}; no ethers, hls.js, three or Formik`,
      figure: `${figure} ${stderr.replaceAll('\n', ' ')}`.trim(),
      met: status === 0,
    },
  ];
}
