import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Broadcast } from '../shows';
import { Refused } from '../../platform/http';
import { packageRoot, type Platform } from '../../platform/platform';
import type { Intake } from './feed';
import type { Receiver } from './receiver';

type Report =
  | { type: 'listening'; port: number }
  | { type: 'failed'; code: string }
  | { type: 'publish'; id: number; address: string }
  | { type: 'bytes'; id: number; bytes: Buffer }
  | { type: 'closed'; id: number };

export interface RtmpServer {
  /** Gives the port that it got, or throws an error with the system's `code`. */
  listen(port: number): Promise<number>;
  close(): Promise<void>;
}

const RESTART_MS = 1000;

/** People paste the key into either field, or both, with slashes, spaces and quotes around it. */
const keyIn = (address: string): string =>
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}_[\w-]+/.exec(address)?.[0] ?? '';

/** Runs the RTMP child, and starts another if it dies. */
export function createRtmpServer(
  { config, log }: Platform,
  receiver: Pick<Receiver, 'receive'>,
  claim: (streamKey: string) => Promise<Broadcast>,
): RtmpServer {
  let current: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let closing = false;

  function serve(child: ChildProcess): void {
    // Null while its key is being checked.
    const intakes = new Map<number, Intake | null>();
    const order = (message: object): void => void child.send(message, () => undefined);

    async function admit(id: number, streamKey: string): Promise<void> {
      const drop = (cause?: unknown): void =>
        order({ type: 'drop', id, reason: cause instanceof Refused ? cause.message : undefined });
      intakes.set(id, null);
      try {
        const broadcast = await claim(streamKey);
        if (!intakes.has(id) || closing) return await broadcast.release();
        intakes.set(id, receiver.receive({ via: 'rtmp', resizes: false, drop }, broadcast));
        order({ type: 'accept', id });
      } catch (err) {
        if (!(err instanceof Refused)) log.error({ err }, 'A stream key could not be checked');
        drop(err);
      }
    }

    const forget = (id: number): void => void (intakes.get(id)?.end(), intakes.delete(id));
    child.on('message', (report: Report) => {
      if (report.type === 'bytes') intakes.get(report.id)?.write(report.bytes);
      if (report.type === 'publish') void admit(report.id, keyIn(report.address));
      if (report.type === 'closed') forget(report.id);
    });
    child.on('exit', () => [...intakes.keys()].forEach(forget));
  }

  function startAgain(port: number): void {
    if (closing) return;
    log.error('The RTMP server stopped, and is being started again');
    restart = setTimeout(() => void listen(port).catch(() => startAgain(port)), RESTART_MS);
  }

  function listen(port: number): Promise<number> {
    const child = fork(join(packageRoot, 'children/rtmp.mjs'), [config.host, String(port)], {
      execArgv: [],
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    current = child;
    serve(child);
    return new Promise((listening, failed) => {
      child
        .on('error', failed)
        .once('close', () => failed(new Error('The RTMP server ended as it started.')));
      child.once('message', (report: Report) => {
        if (report.type !== 'listening')
          return failed(Object.assign(new Error('The RTMP port could not be opened.'), report));
        child.once('exit', () => startAgain(report.port));
        listening(report.port);
      });
    });
  }

  return {
    listen,
    async close() {
      closing = true;
      clearTimeout(restart);
      if (current?.kill()) await once(current, 'exit');
    },
  };
}
