import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STEPS } from '../checks/steps.mjs';
import { shape } from './shape.mjs';

const given = (kinds, needed) => shape(needed ? kinds : [...kinds, 'undefined']);

/** A commander command and all below it, each with its arguments and flags. */
export function commandFacts(command, above = 'command') {
  const name = `${above} ${command.name()}`;
  const words = command.registeredArguments.map(({ required, variadic, argChoices }, index) => [
    `(${index + 1})`,
    given(
      [
        ...(argChoices?.map((choice) => `"${choice}"`) ?? ['string']),
        ...(variadic ? ['several'] : []),
      ],
      required,
    ),
  ]);
  const flags = command.options.flatMap((option) => {
    const values = option.argChoices?.map((choice) => `"${choice}"`) ?? ['string'];
    const kinds = [
      ...(option.required || option.optional ? values : []),
      ...(option.required ? [] : ['flag']),
    ];
    const needed = option.mandatory && option.defaultValue === undefined;
    return [option.long, option.short]
      .filter(Boolean)
      .map((flag, index) => [`(${flag})`, given(kinds, needed && index === 0)]);
  });
  return [
    [name, shape(['function'], [...words, ...flags])],
    ...command.commands.flatMap((below) => commandFacts(below, name)),
  ];
}

/** The command line runs as it loads, so it is caught where it would begin to parse. */
async function loadProgram() {
  const { parseAsync } = Command.prototype;
  const caught = [];
  Command.prototype.parseAsync = async function () {
    caught.push(this);
  };
  await import('../../apps/server/src/app/cli/main.ts');
  Command.prototype.parseAsync = parseAsync;
  return caught[0];
}

/** The flags that a script declares for `parseArgs`. */
function flagsOf(root, script) {
  const file = script.match(/\S+\.mjs/g)?.at(-1);
  const source = file ? readFileSync(join(root, file), 'utf8') : '';
  return [...source.matchAll(/'?([\w-]+)'?: \{ type: '(string|boolean)'/g)].map(
    ([, flag, type]) => [`(--${flag})`, given([type === 'string' ? type : 'flag'], false)],
  );
}

export async function readCommands(root) {
  const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return [
    ...commandFacts(await loadProgram()),
    ...Object.entries(scripts).map(([name, script]) => [
      `command npm run ${name}`,
      shape(['function'], flagsOf(root, script)),
    ]),
    ...STEPS.map(({ name }) => [`command npm test -- ${name}`, shape(['function'])]),
  ];
}
