import { once } from 'node:events';
import { createServer } from 'node:net';
import { openApplication, type Application } from '../app/application';
import { seedDemo } from '../../demo/demo';
import { explainListenFailure, listen } from '../../platform/http';
import { readConfig, StartupError, type Config } from '../../platform/platform';
import { banner } from './banner';
import { takeCommands } from './onSite';

const STOP_LIMIT_MS = 25_000;

/** Finds a busy port before the slow part of a start. */
async function checkPort({ host, port }: Config): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  await once(probe.close(), 'close');
}

function stopOnSignal({ close, platform: { log } }: Application): void {
  const giveUp = (err?: unknown): never => {
    log.error({ err }, 'Could not stop cleanly');
    process.exit(1);
  };
  let stopping = false;
  // Ctrl-C reaches us twice, from the terminal and from the script that started us.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      log.info({ signal }, 'Stopping');
      setTimeout(giveUp, STOP_LIMIT_MS);
      close().then(() => process.exit(0), giveUp);
    });
  }
}

export async function serve(roles: string[]): Promise<void> {
  const config = readConfig({ ...process.env, ...(roles.length > 0 && { ROLES: roles.join() }) });
  const isWorker = config.roles.includes('worker');
  if (!isWorker && config.env.WALLET_MNEMONIC) {
    throw new StartupError(
      'Only a worker may hold WALLET_MNEMONIC. Give this process WALLET_XPUB instead.',
    );
  }
  await checkPort(config).catch(explainListenFailure(config));
  const application = await openApplication(config);
  const { platform, modules, http } = application;
  // The job queue leaves promises unheard when the database drops, and that must not end the site.
  process.on('unhandledRejection', (err) => platform.log.error({ err }, 'Background work failed'));
  stopOnSignal(application);
  await seedDemo(platform, application.demoSteps, console.log);
  if (platform.connection.embedded) process.on('exit', await takeCommands(application));
  for (const module of modules) {
    if (isWorker) await module.work?.();
    if (config.roles.includes('ingest')) await module.listen?.();
  }
  await listen(http, config);
  if (isWorker) await platform.jobs.work();
  console.log(banner(application));
}
