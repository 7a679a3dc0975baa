import { faultsOf, refusal } from '@houselights/contracts/answers';
import type { FastifyReply } from 'fastify';
import { appendFileSync } from 'node:fs';
import { isSchema, type Schema } from 'yup';
import type { Application } from '../app/app/application';
import type { Route } from '../platform/http';

function faultsIn(answer: Route['answer'], reply: FastifyReply, payload: unknown): string[] {
  const [type = ''] = String(reply.getHeader('content-type') ?? '').split(';');
  if (isSchema(answer)) {
    return type === 'application/json'
      ? faultsOf(answer as Schema, JSON.parse(String(payload)))
      : [`it is ${type || 'empty'}, not JSON`];
  }
  const declared = answer as readonly string[];
  if (declared.length === 0) return payload ? ['it has a body'] : [];
  return declared.includes(type) || declared.includes('*/*')
    ? []
    : [`it is ${type || 'empty'}, not ${declared.join(' or ')}`];
}

/**
 * Adds to `wrong` a sentence for each answer that differs from what its call declares. With
 * `ANSWERS_MET` set, each call that succeeds is also noted in that file.
 */
export function checkAnswers({ http, modules }: Application, wrong: string[]): void {
  const routes = new Map(
    modules.flatMap(({ routes }) => routes).map((one) => [`${one.method} ${one.url}`, one]),
  );
  const met = new Set<string>();
  http.addHook('onSend', (request, reply, payload, done) => {
    const call = `${request.method} ${request.routeOptions.url}`;
    const route = routes.get(call);
    const status = reply.statusCode;
    // A redirect, a 304 and a refused range have no body of ours.
    if (!route || (status >= 300 && status < 400) || status === 416) return done(null, payload);
    const faults = faultsIn(status >= 400 ? refusal : route.answer, reply, payload);
    if (status < 300 && status !== 206 && status !== (route.status ?? 200))
      faults.push(`its status should be ${route.status ?? 200}`);
    if (faults.length > 0)
      wrong.push(`The ${status} of ${call} is not as declared: ${faults.join('; ')}`);
    if (status < 300 && process.env.ANSWERS_MET && !met.has(call)) {
      met.add(call);
      appendFileSync(process.env.ANSWERS_MET, `${call}\n`);
    }
    done(null, payload);
  });
}
