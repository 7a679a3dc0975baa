import { destination, pino, type Logger } from 'pino';
import type { Config } from './config';

const MAX_WAITING_BYTES = 8 * 1024 * 1024;

/** A failed query's error repeats its values, and those may be tokens or personal data. */
function describeError(error: Error): object {
  const queryFailed = error instanceof Error && 'params' in error && error.cause instanceof Error;
  return pino.stdSerializers.err(queryFailed ? (error.cause as Error) : error);
}

/** JSON lines on standard output. */
export function createLog({ logLevel }: Config): Logger {
  const output = destination({
    sync: true,
    maxLength: MAX_WAITING_BYTES,
    retryEAGAIN: () => false,
  });
  // A full disk or a slow reader must not stop the site. The lines wait for room, and the excess is dropped.
  output.on('error', () => undefined);
  // A dropped line tries no write, and `flushSync` would wait for as long as the disk is full.
  output.on('drop', (line: string) => line && output.write(''));
  return pino(
    {
      level: logLevel,
      serializers: { err: describeError },
      redact: { paths: ['err.params', 'err.query', 'err.detail'], remove: true },
    },
    output,
  );
}
