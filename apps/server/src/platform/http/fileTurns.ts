import type { FastifyReply } from 'fastify';
import { createLine } from '../platform';
import { refuse } from './refusals';

interface FileTurns {
  /** The turn lasts until the call has been answered, or its connection has gone. */
  wait(reply: FastifyReply, userId: string): Promise<void>;
  /** Makes it last until `work` has ended too, so that hanging up gains nothing. */
  keep(reply: FastifyReply, work: unknown): void;
}

/** A file is held in memory, so a user's next one is left unread until their last is done with. */
export function createFileTurns(): FileTurns {
  const line = createLine({ atOnce: 1, mostWaiting: 50, whenFull: refuse.busy });
  const working = new WeakMap<FastifyReply, unknown>();
  return {
    keep: (reply, work) => void working.set(reply, work),
    async wait(reply, userId) {
      const { socket } = reply.request.raw;
      const leave = await line.enter(userId);
      const end = (): void => {
        reply.raw.off('finish', end);
        socket.off('close', end);
        void Promise.allSettled([working.get(reply)]).then(leave);
      };
      if (socket.destroyed) return leave();
      reply.raw.on('finish', end);
      socket.on('close', end);
    },
  };
}
