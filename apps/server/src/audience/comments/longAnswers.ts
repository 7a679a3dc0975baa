import type { FastifyReply } from 'fastify';
import { finished } from 'node:stream';
import { refuse } from '../../platform/http';
import { createLine } from '../../platform/platform';

/** A reader who does not take their answer holds up the others no longer than this. */
const LONGEST_TURN_MS = 5000;

/** Long answers are made one at a time. Gives the wait for a turn, which lasts until the answer has left. */
export function openLongAnswers(): (reply: FastifyReply) => Promise<void> {
  const line = createLine({ atOnce: 1, mostWaiting: 100, whenFull: refuse.busy });
  return async ({ raw, request }) => {
    const leave = await line.enter();
    if (request.raw.socket.destroyed) {
      leave();
      throw refuse.busy();
    }
    const over = new Promise<void>((end) => {
      const timer = setTimeout(end, LONGEST_TURN_MS).unref();
      finished(raw, () => {
        clearTimeout(timer);
        end();
      });
    });
    void over.then(leave);
  };
}
