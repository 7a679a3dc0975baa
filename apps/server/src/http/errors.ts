import { ErrorCode, type Refusal } from '@houselights/contracts/api';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refuse, Refused } from './refusals';

function asRefusal(error: FastifyError | Refused, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return refuse.tooLarge('The request is larger than this call takes.');
  if (status < 500) return new Refused(status, ErrorCode.invalidRequest, error.message);
  request.log.error({ err: error }, 'A call failed');
  return new Refused(500, ErrorCode.serverError, 'Oops, some server error occurs');
}

/** Gives every failure the same shape, and keeps the inside of a 500 out of the answer. */
export function answerError(
  error: FastifyError | Refused,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, errorCode, message, extras } = asRefusal(error, request);
  const body: Refusal = {
    ...extras.body,
    error: message,
    details: { errorCode, ...extras.details },
  };
  void reply
    .code(status)
    .headers({ 'cache-control': 'no-store', ...extras.headers })
    .type('application/json; charset=utf-8')
    .send(body);
}
