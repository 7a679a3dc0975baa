import { OUTSIDE_LINKS } from '@houselights/contracts/site';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../platform/platform';

const read = (...path) => readFileSync(join(packageRoot, '../..', ...path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(packageRoot, '../..', folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => read(folder, name));

test('the root package depends on just what the server’s bundle leaves out', () => {
  const dependenciesOf = (folder) =>
    Object.entries(JSON.parse(read(folder, 'package.json')).dependencies);
  const loaded = ['apps/server', 'packages/contracts']
    .flatMap(dependenciesOf)
    .filter(([name]) => !name.startsWith('@houselights/'));
  expect(Object.fromEntries(dependenciesOf('.'))).toEqual(Object.fromEntries(loaded));
});

test('every setting that the server reads is in the manual', () => {
  const source = filesIn('apps/server/src', /^(?!testing).*(?<!\.test)\.ts$/).join('\n');
  const declared = [...source.matchAll(/readSettings\([\s\S]*?\}\)[;.]/g)].flatMap(
    ([call]) => call.match(/\b[A-Z][A-Z\d_]+(?=:)/g) ?? [],
  );
  const readDirectly = source.match(/(?<=\benv\.)[A-Z][A-Z\d_]+\b/g);
  const links = OUTSIDE_LINKS.map((name) => `LINK_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`);
  const ofTheSystem = [
    'PATH',
    'INIT_CWD',
    'NODE_ENV',
    'AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED',
  ];
  const names = [...new Set([...declared, ...readDirectly, ...links])].filter(
    (name) => !ofTheSystem.includes(name),
  );
  const manual = filesIn('docs', /\.md$/).join('\n');
  expect(names).toEqual(
    expect.arrayContaining(['PORT', 'S3_BUCKET', 'MAX_STREAMS', 'BACKUP_PASSPHRASE']),
  );
  expect(names.filter((name) => !new RegExp(`\`${name}[\`=]`).test(manual))).toEqual([]);
});
