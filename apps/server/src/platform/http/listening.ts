import type { FastifyInstance } from 'fastify';
import { once } from 'node:events';
import type { Server } from 'node:net';
import { StartupError } from '../platform';
import { openEntrances } from './entrances';

/** Connections that may wait to be taken, as a crowd’s do. Past this, a browser tries again only after seconds. */
const BACKLOG = 4096;
const SWEEP_MS = 100;
/** With the jobs' own ten seconds, a stop stays inside the 30 that process managers commonly allow. */
const LAST_REQUESTS_MS = 15_000;

/** Turns a failure to listen into what to mend. The settings are `<prefix>HOST` and `<prefix>PORT`. */
export function explainListenFailure(
  { host, port }: { host: string; port: number },
  prefix = '',
): (error: unknown) => never {
  const causes: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop what is using it, or set ${prefix}PORT to another.`,
    EACCES: `This user may not listen on port ${port}. Set ${prefix}PORT to one above 1023.`,
    EADDRNOTAVAIL: `This machine does not have the address ${host}. Check ${prefix}HOST.`,
    ENOTFOUND: `The name ${host} is not known. Check ${prefix}HOST.`,
  };
  return (error) => {
    const cause = causes[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new StartupError(cause) : error;
  };
}

const entrances = new WeakMap<FastifyInstance, Server[]>();

export async function listen(
  http: FastifyInstance,
  { host, port }: { host: string; port: number },
): Promise<void> {
  await http.listen({ host, port, backlog: BACKLOG }).catch(explainListenFailure({ host, port }));
  entrances.set(http, await openEntrances(http.server, BACKLOG));
}

/** Takes no more requests, and lets those in hand finish. An upload that is cut off resumes. */
export async function closeGently(http: FastifyInstance): Promise<void> {
  // A connection whose request ends later would otherwise be kept alive, and hold up the stop.
  const sweep = setInterval(() => http.server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => http.server.closeAllConnections(), LAST_REQUESTS_MS);
  const others = (entrances.get(http) ?? []).map((one) => once(one.close(), 'close'));
  await Promise.all([http.close(), ...others]);
  clearInterval(sweep);
  clearTimeout(deadline);
}
