import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../../platform/platform';
import { init } from './init';
import { adoptKeys } from './restore';
import { loadSettings, readSettingsFile } from './settingsFile';

const folder = mkdtempSync(join(tmpdir(), 'houselights-settings-'));
const fresh = () => join(folder, crypto.randomUUID());
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content) {
  const path = fresh();
  writeFileSync(path, content);
  return path;
}

const ADDRESSES = {
  url: 'https://watch.example.test',
  database: 'postgres://me:p$s@db.example.test/site',
  smtp: 'smtps://me:p/#?@%s@mail.example.test',
};

test('init writes private settings for production, each time with a new secret, and never over a file', () => {
  const [first, second] = [fresh(), fresh()];
  expect(init(first, ADDRESSES)).not.toContain('fill in');
  expect(init(second, {})).toContain('fill in PUBLIC_URL, DATABASE_URL, SMTP_URL');
  const config = readConfig(readSettingsFile(first));
  expect(config).toMatchObject({
    mode: 'production',
    publicUrl: ADDRESSES.url,
    databaseUrl: ADDRESSES.database,
  });
  expect(readSettingsFile(first).SMTP_URL).toBe(ADDRESSES.smtp);
  expect(() => init(fresh(), { smtp: 'mail.example.test' })).toThrow('SMTP_URL must be an address');
  expect(config.appSecret).not.toBe(readSettingsFile(second).APP_SECRET);
  expect(statSync(first).mode & 0o077).toBe(0);
  expect(() => init(first, {})).toThrow('is there already');
  expect(() => init(fresh(), { url: 'watch.example.test' })).toThrow(
    'PUBLIC_URL must be an address',
  );
});

test('init can write a cards-only site in another currency', () => {
  const path = fresh();
  init(path, { ...ADDRESSES, currency: 'eur', cardsOnly: true });
  expect(readConfig(readSettingsFile(path))).toMatchObject({ currency: 'EUR', tokens: false });
  expect(readFileSync(path, 'utf8')).not.toMatch(/WALLET|CHAIN|TOKEN_/);
  expect(() => init(fresh(), { currency: 'euros' })).toThrow('SITE_CURRENCY must be');
});

const TEXT =
  '# A note\nSITE_NAME = Café Lumière # shown\nexport SMTP_URL=smtp://a:p#ss@b\nMAIL_FROM="A # B"\nS3_BUCKET= # later\n';

test.each([
  ['plain', TEXT],
  ['with a byte order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
])('a settings file saved %s reads the same', (_how, content) => {
  expect(readSettingsFile(fileOf(content))).toEqual({
    SITE_NAME: 'Café Lumière',
    SMTP_URL: 'smtp://a:p#ss@b',
    MAIL_FROM: 'A # B',
    S3_BUCKET: '',
  });
});

test.each([
  ['PORT: 80', 'is not of the form NAME=value'],
  ['PORT="80', 'is not of the form NAME=value'],
  ['HOST=b', 'sets HOST a second time'],
])('the line %s is refused by its number', (line, fault) => {
  const path = fileOf(`HOST=a\n${line}`);
  expect(() => readSettingsFile(path)).toThrow(`Line 2 of ${path} ${fault}`);
});

test.each([
  ['as Windows ANSI', Buffer.from(TEXT, 'latin1')],
  ['with one stray byte', Buffer.concat([Buffer.from(TEXT), Buffer.from('A=\x92', 'latin1')])],
  ['as UTF-16 with no byte order mark', Buffer.from('A=b', 'utf16le')],
])('a settings file saved %s is refused, naming UTF-8', (_how, content) => {
  const path = fileOf(content);
  expect(() => readSettingsFile(path)).toThrow(`${path} cannot be read: it is not UTF-8 text`);
});

test('the environment beats the files, and a later file an earlier one', () => {
  const env = { A: 'environment' };
  loadSettings(env, [fileOf('A=first\nB=first\nC=first'), fileOf('B=second')]);
  expect(env).toEqual({ A: 'environment', B: 'second', C: 'first' });
});

test('a restore puts the secret in the settings file, and what it cannot set in a file of its own', () => {
  const path = fresh();
  init(path, ADDRESSES);
  const before = readSettingsFile(path);
  const config = readConfig({ ...before, DATA_DIR: folder });
  const keys = { APP_SECRET: 'the secret of $& the old site', WALLET_MNEMONIC: 'some words' };
  const aside = join(folder, 'restored-keys.env');
  adoptKeys(config, [path], keys);
  expect(readSettingsFile(path)).toEqual({ ...before, APP_SECRET: keys.APP_SECRET });
  expect(readSettingsFile(aside)).toEqual({ WALLET_MNEMONIC: 'some words' });
  expect(adoptKeys(config, [], keys).join()).toContain(aside);
  expect(readSettingsFile(aside)).toEqual(keys);
  adoptKeys(config, [], { ...keys, OLD_APP_SECRET: 'the one before' });
  expect(readSettingsFile(aside).OLD_APP_SECRET).toBe('the one before');
  adoptKeys(readConfig({ DATA_DIR: folder }), [], keys);
  expect(readFileSync(join(folder, 'secret'), 'utf8')).toBe(keys.APP_SECRET);
});
