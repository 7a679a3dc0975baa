// What only a running site can tell: its calls, and the rules of its settings.
import { convertSchema } from '@sodaru/yup-to-json-schema';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ObjectSchema } from 'yup';
import { startTestSite } from '../../apps/server/src/testing/site.ts';
import { readCalls, schemaShape } from './calls.mjs';
import { field, shape } from './shape.mjs';

const OF_THE_SYSTEM = /^(PATH|PATHEXT|INIT_CWD|NODE_ENV|AWS_SDK_.*)$/;

/** Some settings are read only by a command or in one mode, so the source is searched for names. */
function namedSettings(root) {
  const folder = join(root, 'apps/server/src');
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !/\btesting\b/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
  const declared = [...source.matchAll(/readSettings\([\s\S]*?\}\)[;.]/g)].flatMap(
    ([call]) => call.match(/\b[A-Z][A-Z\d_]+(?=:)/g) ?? [],
  );
  return [...declared, ...source.match(/(?<=\benv\.)[A-Z][A-Z\d_]+\b/g)].filter(
    (name) => !OF_THE_SYSTEM.test(name),
  );
}

export async function readSite(root) {
  const settings = new Map(namedSettings(root).map((name) => [field(name), shape(['unknown'])]));
  // Each module checks its own settings with a schema, which is noted as the site starts.
  const { validateSync } = ObjectSchema.prototype;
  ObjectSchema.prototype.validateSync = function (...args) {
    if (Object.keys(this.fields).every((name) => /^[A-Z][A-Z\d_]+$/.test(name))) {
      for (const rule of schemaShape(convertSchema(this), { sent: true }).parts)
        settings.set(...rule);
    }
    return validateSync.apply(this, args);
  };
  const site = await startTestSite();
  ObjectSchema.prototype.validateSync = validateSync;
  try {
    const document = (await site.call('GET', '/api/openapi.json')).json();
    return [...readCalls(document), ['settings', shape(['object'], settings)]];
  } finally {
    await site.close();
  }
}
