import type { Application } from '../app/application';

const LOOPBACK = ['127.0.0.1', '::1', 'localhost'];

/** What a start prints: the address, the demo's ways in, and whatever is switched off. */
export function banner({ site, modules, platform: { config } }: Application): string {
  if (!config.roles.includes('api')) return `${site.name} is running: ${config.roles.join(', ')}`;
  const lines = [`${site.name} is running at ${site.url}`];
  if (site.demo) {
    lines.push(
      '',
      'Demo accounts:',
      ...site.demo.accounts.map(
        ({ email, password }) => `  ${email.padEnd(24)} password: ${password}`,
      ),
      `Mail goes to the demo inbox: ${site.url}${site.demo.inboxPath}`,
    );
  }
  const notices = modules.flatMap((module) => module.notices ?? []);
  if (config.mode === 'demo' && !LOOPBACK.includes(config.host)) {
    notices.push(
      `Warning: HOST is ${config.host}, so others can reach this demo. Its passwords are public, the admin's too, and anyone can read its inbox.`,
    );
  }
  return ['', ...lines, ...notices.flatMap((notice) => ['', notice]), ''].join('\n');
}
