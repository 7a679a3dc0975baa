/** `npm run visual:accept [filter...]`: takes the last run's pictures as the baselines. */
import { accept, BASELINES, REPORT } from './baselines.mjs';

try {
  console.log(
    await accept({ report: REPORT, baselines: BASELINES, filters: process.argv.slice(2) }),
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
