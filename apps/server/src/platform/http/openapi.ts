import type { Answer } from '@houselights/contracts/answers';
import { refusal } from '@houselights/contracts/answers';
import { convertSchema } from '@sodaru/yup-to-json-schema';
import Fastify, { type FastifySchema } from 'fastify';
import { isSchema, type AnyObjectSchema, type Schema } from 'yup';
import { answerSchema } from './answerSchemas';
import type { Route, RouteAccess } from './route';

const SECURITY_SCHEMES = {
  bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
  authToken: { type: 'apiKey', in: 'header', name: 'X-Auth-Token' },
  cms: { type: 'apiKey', in: 'header', name: 'jwt' },
} as const;

function securityOf(access: RouteAccess): Record<string, string[]>[] {
  const schemes = Object.keys(SECURITY_SCHEMES).map((name) => ({ [name]: [] }));
  if (access === 'public') return [];
  return access === 'optional' ? [{}, ...schemes] : schemes;
}

interface Operation {
  parameters?: object[];
  requestBody?: { required?: boolean };
}

function queryOf(query: AnyObjectSchema): object {
  const { properties = {}, required = [] } = convertSchema(query);
  const hasNoDefault = (name: string): boolean =>
    !Object.hasOwn(properties[name] as object, 'default');
  return { type: 'object', properties, required: required.filter(hasNoDefault) };
}

function bodyOf(body: AnyObjectSchema): FastifySchema {
  const { default: _blank, ...schema } = convertSchema(body);
  return { body: schema, consumes: ['application/json', 'multipart/form-data'] };
}

function responseOf(
  answer: Route['answer'],
  description: string,
  shared: Map<string, object>,
): object {
  const media = isSchema(answer)
    ? [['application/json', { schema: answerSchema(answer as Schema, shared) }]]
    : (answer as string[]).map((type) => [type, { schema: {} }]);
  return media.length > 0
    ? { description, content: Object.fromEntries(media) }
    : { description, type: 'null' };
}

function schemaOf(route: Route, tag: string, shared: Map<string, object>): FastifySchema {
  return {
    tags: [tag],
    summary: route.summary,
    ...{ 'x-access': route.access },
    security: securityOf(route.access),
    ...(route.query && { querystring: queryOf(route.query) }),
    ...(route.body && bodyOf(route.body)),
    ...(route.rawBody && { body: {}, consumes: ['*/*'] }),
    response: {
      [route.status ?? 200]: responseOf(route.answer, route.note ?? 'Success.', shared),
      default: responseOf(refusal, 'A refusal or a failure.', shared),
    },
  };
}

/**
 * The OpenAPI 3.1 document of these modules, whichever of them this process serves. It is read off
 * a Fastify instance of its own: given the schemas, the real one would validate and serialise by
 * them, which drops fields and rounds numbers.
 */
export async function openApiDocument(
  modules: { name: string; routes: Route[] }[],
): Promise<Answer<'openApi'>> {
  const app = Fastify({ exposeHeadRoutes: false });
  await app.register(import('@fastify/swagger'), {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Houselights', version: '1' },
      components: { securitySchemes: SECURITY_SCHEMES },
    },
    exposeHeadRoutes: true,
    refResolver: { buildLocalReference: ({ $id }) => String($id) },
  });
  const shared = new Map<string, object>();
  for (const { name, routes } of modules) {
    for (const route of routes) {
      const { method, url } = route;
      const described = { url, schema: schemaOf(route, name, shared) };
      app.route({
        method,
        url,
        config: { swaggerTransform: () => described },
        handler: () => undefined,
      });
    }
  }
  for (const [$id, schema] of shared) app.addSchema({ $id, ...schema });
  await app.ready();
  const document = app.swagger();
  await app.close();
  // The library calls every body required, though a call whose fields are all optional needs none.
  for (const methods of Object.values(document.paths ?? {})) {
    for (const operation of Object.values(methods as Record<string, Operation>)) {
      delete operation.requestBody?.required;
      operation.parameters ??= [];
    }
  }
  return { ...document };
}
