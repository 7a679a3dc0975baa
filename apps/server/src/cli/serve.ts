import { once } from 'node:events';
import { createServer } from 'node:net';
import { openApplication, type Application } from '../app/application';
import { seedDemo } from '../demo';
import { readConfig, StartupError, type Config } from '../platform';
import { banner } from './banner';

function explainListenFailure({ host, port }: Config, error: unknown): never {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set PORT to one above 1023.`,
    EADDRNOTAVAIL: `This machine does not have the address ${host}. Check HOST.`,
    ENOTFOUND: `The name ${host} is not known. Check HOST.`,
  };
  const cause = causes[(error as NodeJS.ErrnoException).code ?? ''];
  throw cause ? new StartupError(cause) : error;
}

/** Finds a busy port before the slow part of a start. */
async function checkPort({ host, port }: Config): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  await once(probe.close(), 'close');
}

function stopOnSignal(application: Application): void {
  let stopping: Promise<void> | undefined;
  // Ctrl-C reaches us twice, from the terminal and from the script that started us.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      stopping ??= application.close().then(() => process.exit(0));
    });
  }
}

export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const explain = (error: unknown): never => explainListenFailure(config, error);
  await checkPort(config).catch(explain);
  const application = await openApplication(config);
  stopOnSignal(application);
  await seedDemo(application.platform, application.demoSteps, console.log);
  for (const module of application.modules) await module.listen?.();
  await application.http.listen({ host: config.host, port: config.port }).catch(explain);
  await application.platform.jobs.work();
  console.log(banner(application));
}
