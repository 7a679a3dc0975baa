import { join } from 'node:path';
import { describeChange, failed, inspect } from './inspect.mjs';
import { SITTINGS } from './sittings.mjs';

const PROBE_ID = 'visual-probe--probe';

/** Each fault that the probe story can commit, and how the run must report it. */
const FAULTS = {
  colour: /pixels differ/,
  shift: /pixels differ/,
  play: /play function threw/,
  console: /Console error/,
  axe: /axe button-name/,
  wide: /The page scrolls sideways/,
  word: /"tickets" is broken across lines/,
  action: /action "Pay" is out of view/,
  low: /pixels differ/,
  long: /\[pseudo\] The page scrolls sideways/,
};

/** Proves that the runner can fail. Answers `{name, passed}` for each check. */
export async function selfTest({ browsers, url, stories, scratch }) {
  const probe = stories.filter((story) => story.id === PROBE_ID);
  if (probe.length === 0) throw new Error(`Storybook has no story ${PROBE_ID}.`);
  const run = async (fault, baselines) => {
    const report = join(scratch, `probe-${fault}`);
    const sittings = SITTINGS.filter(
      ({ name }) => name === (fault === 'long' ? 'pseudo' : 'phone'),
    );
    const query = `fault=${fault}`;
    const [result] = await inspect({
      browsers,
      url,
      query,
      stories: probe,
      sittings,
      baselines,
      report,
    });
    return result;
  };

  await run('first', join(scratch, 'none'));
  const baselines = join(scratch, 'probe-first', 'after');
  const checks = [{ name: 'no fault passes', passed: !failed(await run('none', baselines)) }];
  for (const [fault, expected] of Object.entries(FAULTS)) {
    const { problems, changes } = await run(fault, baselines);
    const passed = expected.test([...problems, ...changes.map(describeChange)].join('\n'));
    checks.push({ name: `the ${fault} fault fails`, passed });
  }
  return checks;
}
