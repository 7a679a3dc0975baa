import { convertSchema } from '@sodaru/yup-to-json-schema';
import type { AnyObjectSchema } from 'yup';
import type { Route, RouteAccess } from './route';

const REFUSAL = {
  type: 'object',
  required: ['error', 'details'],
  properties: {
    error: { type: 'string' },
    details: {
      type: 'object',
      required: ['errorCode'],
      properties: {
        errorCode: { type: 'integer' },
        canBeRefreshed: { type: 'boolean' },
        fields: { type: 'object', additionalProperties: { type: 'string' } },
      },
    },
  },
};

const SECURITY_SCHEMES = {
  bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
  authToken: { type: 'apiKey', in: 'header', name: 'X-Auth-Token' },
  cms: { type: 'apiKey', in: 'header', name: 'jwt' },
};

function securityOf(access: RouteAccess): object[] {
  const schemes = Object.keys(SECURITY_SCHEMES).map((name) => ({ [name]: [] }));
  if (access === 'public') return [];
  return access === 'optional' ? [{}, ...schemes] : schemes;
}

const pathOf = (url: string): string => url.replace(/:(\w+)/g, '{$1}').replace('*', '{path}');

function parametersOf({ url, query }: Route): object[] {
  const inPath = [...pathOf(url).matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? convertSchema(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name) && !Object.hasOwn(schema as object, 'default'),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function requestBodyOf(body: AnyObjectSchema): object {
  const { default: _blank, ...schema } = convertSchema(body);
  return { content: { 'application/json': { schema }, 'multipart/form-data': { schema } } };
}

function operationOf(route: Route, tag: string): object {
  return {
    tags: [tag],
    summary: route.summary,
    'x-access': route.access,
    security: securityOf(route.access),
    parameters: parametersOf(route),
    ...(route.body && { requestBody: requestBodyOf(route.body) }),
    ...(route.rawBody && { requestBody: { content: { '*/*': {} } } }),
    responses: {
      [route.status ?? 200]: { description: route.answers },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

/** The OpenAPI 3.1 document, from the same schemas that validate the requests. */
export function openApiDocument(modules: { name: string; routes: Route[] }[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { name, routes } of modules) {
    for (const route of routes) {
      (paths[pathOf(route.url)] ??= {})[route.method.toLowerCase()] = operationOf(route, name);
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Houselights', version: '1' },
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: {
        Refusal: {
          description: 'A refusal or a failure.',
          content: { 'application/json': { schema: REFUSAL } },
        },
      },
    },
  };
}
