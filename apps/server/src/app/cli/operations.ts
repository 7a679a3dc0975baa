import type { Command } from 'commander';
import { resolve } from 'node:path';
import type { Config } from '../../platform/platform';
import { askSecret } from './askSecret';
import type { InitOptions } from './init';
import { loadSettings, SETTINGS_FILE, settingsFiles } from './settingsFile';

const config = async (): Promise<Config> =>
  (await import('../../platform/platform')).readConfig(process.env);
const passphrase = async (kind: 'new' | 'known'): Promise<string> =>
  process.env.BACKUP_PASSPHRASE || askSecret('The backup’s passphrase', kind);

/** The settings file, and the commands that set a site up and look after its data. */
export function addOperations(program: Command): void {
  const named = (): string[] | undefined => program.opts<{ settings?: string[] }>().settings;
  program
    .option(
      '--settings <file>',
      `read this instead of ./${SETTINGS_FILE}; may be repeated`,
      (file, before?: string[]) => [...(before ?? []), file],
    )
    .hook('preAction', (_show, command) => {
      if (command.name() !== 'init') loadSettings(process.env, settingsFiles(named()));
    });

  program
    .command('init')
    .description('write a settings file for production, with a fresh secret')
    .option('--url <url>', 'the HTTPS address that visitors use')
    .option('--database <url>', 'postgres://…')
    .option('--smtp <url>', 'smtps://…')
    .option('--currency <code>', 'what prices are set and charged in, such as EUR (default: USD)')
    .option('--cards-only', 'leave out the token and its wallet')
    .action(async (options: InitOptions) =>
      console.log((await import('./init')).init(named()?.[0] ?? SETTINGS_FILE, options)),
    );

  program
    .command('create-admin')
    .description('make an admin account')
    .requiredOption('--email <email>', 'its address')
    .requiredOption('--name <name>', 'its user name')
    .option('--password <password>', 'asked for, or read from standard input, if left out')
    .action(
      async ({ email, name, password }: { email: string; name: string; password?: string }) => {
        const [site, { onSite }] = await Promise.all([config(), import('./onSite')]);
        password ??= await askSecret('A password', 'new');
        console.log(await onSite(site, 'createAdmin', { email, userName: name, password }));
      },
    );

  const staff = program.command('staff').description('who helps to run the site');
  for (const [name, description] of [
    ['add', 'give an existing account a role'],
    ['remove', 'take a role away'],
  ] as const)
    staff
      .command(name)
      .description(description)
      .argument('<account>', 'its address or user name')
      .argument('<role>', 'producer, moderator, support, finance or editor')
      .action(async (account: string, role: string) => {
        const [site, { onSite }] = await Promise.all([config(), import('./onSite')]);
        console.log(await onSite(site, 'changeRole', { account, role, holds: name === 'add' }));
      });
  staff
    .command('list')
    .description('show the admins, and everyone who has a role')
    .action(async () => {
      const [site, { onSite }] = await Promise.all([config(), import('./onSite')]);
      console.log(await onSite(site, 'listStaff', null));
    });

  program
    .command('doctor')
    .description('check everything that the site depends on, and say how to mend it')
    .action(async () => {
      const healthy = await (await import('../doctor')).doctor(await config(), console.log);
      process.exit(healthy ? 0 : 1);
    });

  program
    .command('backup')
    .description(
      'write the database, the media and the encrypted keys to one file, while the site runs',
    )
    .argument('<file>', 'a new file')
    .action(async (file: string) => {
      const [site, { onSite }] = await Promise.all([config(), import('./onSite')]);
      console.log(
        await onSite(site, 'backup', { file: resolve(file), passphrase: await passphrase('new') }),
      );
    });

  program
    .command('restore')
    .description('fill an empty, stopped site from a backup')
    .argument('<file>', 'made by `backup`')
    .action(async (file: string) => {
      const [site, { restoreSite }] = await Promise.all([config(), import('./restore')]);
      console.log(await restoreSite(site, settingsFiles(named()), file, await passphrase('known')));
    });
}
