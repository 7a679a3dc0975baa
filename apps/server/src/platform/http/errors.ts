import { ErrorCode, type Refusal } from '@houselights/contracts/api';
import { say, t } from '@houselights/contracts/i18n';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { forTheLog, outageOf } from '../platform';
import { fromLibrary, refuse, Refused } from './refusals';

function tooLarge({ code }: FastifyError, { routeOptions: { bodyLimit } }: FastifyRequest): string {
  if (code !== 'FST_ERR_CTP_BODY_TOO_LARGE') return t('The form has too many fields, or a file.');
  const kilobytes = bodyLimit / 1024;
  return kilobytes < 1024
    ? t('The request is over this call’s limit of {kilobytes} kB.', { kilobytes })
    : t('The request is over this call’s limit of {megabytes} MB.', {
        megabytes: kilobytes / 1024,
      });
}

function asRefusal(error: FastifyError | Refused, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return refuse.tooLarge(tooLarge(error, request));
  if (status < 500)
    return new Refused(status, ErrorCode.invalidRequest, fromLibrary(error.message));
  const outage = outageOf(error);
  request.log.error({ err: error }, outage ? forTheLog(outage) : 'A call failed');
  if (outage)
    return new Refused(503, ErrorCode.unavailable, say(outage), {
      headers: { 'retry-after': '5' },
    });
  return new Refused(500, ErrorCode.serverError, t('Oops, some server error occurs'));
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
