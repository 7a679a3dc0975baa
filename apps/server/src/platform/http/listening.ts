import type { FastifyInstance } from 'fastify';
import { StartupError } from '../platform';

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

/** Takes no more requests, and lets those in hand finish. An upload that is cut off resumes. */
export async function closeGently(http: FastifyInstance): Promise<void> {
  // A connection whose request ends later would otherwise be kept alive, and hold up the stop.
  const sweep = setInterval(() => http.server.closeIdleConnections(), SWEEP_MS);
  const deadline = setTimeout(() => http.server.closeAllConnections(), LAST_REQUESTS_MS);
  await http.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
