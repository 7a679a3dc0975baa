import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { object, string } from 'yup';
import { Refused } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { isPassFor } from './passes';

/** An SRT connection that wants to broadcast. Throwing refuses it. */
export type AdmitSrt = (caller: { id: string; path: string; streamKey: string }) => Promise<void>;

export interface Hook {
  port: number;
  close(): Promise<void>;
}

const MAX_QUESTION_BYTES = 8192;
const word = string()
  .transform((value: string | null) => value ?? '')
  .default('');
const question = object({
  action: word,
  protocol: word,
  path: word,
  id: word,
  user: word,
  password: word,
});

/** Answers MediaMTX, which asks about every connection. It has a port of its own, so the site's proxy never leads here. */
export async function openHook(
  platform: Platform,
  { host, port }: { host: string; port: number },
  admitSrt: AdmitSrt,
): Promise<Hook> {
  async function allows(request: IncomingMessage): Promise<boolean> {
    if (!(Number(request.headers['content-length']) <= MAX_QUESTION_BYTES)) return false;
    const asked = await text(request)
      .then((body) => question.validate(JSON.parse(body)))
      .catch(() => null);
    if (!asked) return false;
    if (asked.action !== 'publish' || asked.protocol !== 'srt')
      return isPassFor(platform, asked, asked);
    await admitSrt({ id: asked.id, path: asked.path, streamKey: asked.password });
    return true;
  }

  const server = createServer((request, response) => {
    void allows(request)
      .catch((err: unknown) => {
        if (!(err instanceof Refused))
          platform.log.error({ err }, 'A stream key could not be checked');
        return false;
      })
      .then((allowed) => response.writeHead(allowed ? 204 : 401).end());
  });
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
