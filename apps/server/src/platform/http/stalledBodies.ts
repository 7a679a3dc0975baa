import { ErrorCode, type Refusal } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { IncomingMessage } from 'node:http';
import type { Platform } from '../platform';
import { languageOf } from './language';

const PATIENCE_S = 30;
/** Far below any real connection, but above a byte now and then that is sent to keep one open. */
const LEAST_BYTES = 1024;
const LOOK_EVERY_S = 5;

/** Node's own answer to a slow request is written like this too, whatever its handler is doing. */
function hangUp({ raw, request }: FastifyReply, error: string): void {
  const { socket } = request.raw;
  if (!raw.headersSent) {
    const refusal: Refusal = { error, details: { errorCode: ErrorCode.invalidRequest } };
    const body = JSON.stringify(refusal);
    const head = [
      'HTTP/1.1 408 Request Timeout',
      'connection: close',
      'content-type: application/json; charset=utf-8',
      `content-length: ${Buffer.byteLength(body)}`,
    ];
    socket.write([...head, '', body].join('\r\n'));
  }
  socket.destroy();
}

/** Ends a request whose body has stopped coming. `requestTimeout` would also end a long upload that is moving. */
export function endStalledBodies(app: FastifyInstance, languages: Platform['languages']): void {
  const arriving = new Map<FastifyReply, { bytesRead: number; waitedS: number }>();
  app.addHook('onRequest', ({ raw, headers }, reply, done) => {
    const hasBody = headers['content-length'] ?? headers['transfer-encoding'];
    if (hasBody && raw instanceof IncomingMessage && !raw.complete) {
      arriving.set(reply, { bytesRead: raw.socket.bytesRead, waitedS: 0 });
      raw.once('close', () => arriving.delete(reply));
    }
    done();
  });

  function look(): void {
    for (const [reply, since] of arriving) {
      const { complete, readableLength, socket } = reply.request.raw;
      if (complete || !socket || socket.destroyed) arriving.delete(reply);
      // While bytes lie unread, it is the sender who waits for us.
      else if (readableLength > 0 || socket.bytesRead - since.bytesRead >= LEAST_BYTES)
        arriving.set(reply, { bytesRead: socket.bytesRead, waitedS: 0 });
      else if ((since.waitedS += LOOK_EVERY_S) >= PATIENCE_S) {
        const error = languages.speak(languageOf(reply.request, languages), () =>
          t('The request stopped arriving. Check your connection, and try again.'),
        );
        hangUp(reply, error);
      }
    }
  }
  const timer = setInterval(look, LOOK_EVERY_S * 1000).unref();
  app.addHook('onClose', async () => clearInterval(timer));
}
