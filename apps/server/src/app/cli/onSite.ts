import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Application } from '../app/application';
import {
  connect,
  createLog,
  FolderInUse,
  StartupError,
  type Config,
} from '../../platform/platform';
import { TASKS, type SiteAccess } from './tasks';

type Tasks = typeof TASKS;
type Asked = { name: keyof Tasks; input: unknown };
type Answer = { result?: unknown; failure?: string };

const pointerIn = ({ dataDir }: Config): string => join(dataDir, 'commands');
const perform = (site: SiteAccess, { name, input }: Asked): Promise<unknown> =>
  TASKS[name](site, input as never);

/**
 * PGlite admits one process, so a running server does the commands' work for them. They reach it
 * by a socket that only its own user can open. Gives a function that stops it.
 */
export async function takeCommands(application: Application): Promise<() => void> {
  const { config, connection, log } = application.platform;
  const site: SiteAccess = { config, connection, open: () => Promise.resolve(application) };
  // Not in the data folder, whose path may be longer than a socket's can be.
  const folder = mkdtempSync(join(tmpdir(), 'houselights-'));
  const path =
    process.platform === 'win32' ? `\\\\.\\pipe\\${randomUUID()}` : join(folder, 'socket');
  async function answer(incoming: IncomingMessage): Promise<Answer> {
    try {
      return { result: await perform(site, (await json(incoming)) as Asked) };
    } catch (err) {
      if (err instanceof StartupError) return { failure: err.message };
      log.error({ err }, 'A command failed');
      return { failure: 'The running site could not do it. Its log has the cause.' };
    }
  }
  const server = createServer(
    (incoming, response) =>
      void answer(incoming).then((body) => response.end(JSON.stringify(body))),
  );
  await once(server.listen(path), 'listening');
  writeFileSync(pointerIn(config), path, { mode: 0o600 });
  return () => {
    server.close();
    for (const made of [folder, pointerIn(config)]) rmSync(made, { recursive: true, force: true });
  };
}

async function askServer(config: Config, asked: Asked): Promise<Answer> {
  const sent = request({
    socketPath: readFileSync(pointerIn(config), 'utf8'),
    method: 'POST',
    agent: false,
  });
  const [response] = (await once(sent.end(JSON.stringify(asked)), 'response')) as [IncomingMessage];
  return (await json(response)) as Answer;
}

async function run(config: Config, asked: Asked): Promise<unknown> {
  const log = createLog({ ...config, logLevel: 'error' });
  const connection = await connect(config, log).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
  });
  if (!connection) {
    const { result, failure } = await askServer(config, asked).catch(() => {
      throw new StartupError(
        `Another Houselights holds ${config.dataDir}, and does not answer. If it is starting, try again shortly.`,
      );
    });
    if (failure) throw new StartupError(failure);
    return result;
  }
  let application: Application | undefined;
  const borrowed = { ...connection, close: () => Promise.resolve() };
  async function open(): Promise<Application> {
    const { openApplication } = await import('../app/application');
    // The metrics port is the running site's.
    const env = { ...config.env, METRICS_PORT: undefined };
    return (application ??= await openApplication(
      { ...config, env },
      { connection: borrowed, log },
    ));
  }
  try {
    return await perform({ config, connection, open }, asked);
  } finally {
    await application?.close();
    await connection.close();
  }
}

/** Runs a task here, or in the server that holds the embedded database. */
export function onSite<N extends keyof Tasks>(
  config: Config,
  name: N,
  input: Parameters<Tasks[N]>[1],
): ReturnType<Tasks[N]> {
  return run(config, { name, input }) as ReturnType<Tasks[N]>;
}
