import { field, mayBeLeftOut, shape, union } from './shape.mjs';

const LIMITS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'pattern',
];
const EVERYONE = ['guest', 'user', 'artist', 'admin'];
const ADMITTED = {
  public: EVERYONE,
  optional: EVERYONE,
  user: EVERYONE.slice(1),
  artist: EVERYONE.slice(2),
  admin: EVERYONE.slice(3),
};

const orAbsent = (found) => union([found, shape(['undefined'])]);

/** The shape of a JSON schema. Limits and defaults count only in what a caller sends. */
export function schemaShape(given, { document, sent }, open = []) {
  if (given?.$ref) {
    if (open.includes(given.$ref)) return shape(['unknown']);
    const target = given.$ref
      .split('/')
      .slice(1)
      .reduce((at, key) => at[key], document);
    return schemaShape(target, { document, sent }, [...open, given.$ref]);
  }
  const schema = given ?? {};
  const read = (inner) => schemaShape(inner, { document, sent }, open);
  const nulls = schema.nullable || [schema.type].flat().includes('null') ? [shape(['null'])] : [];
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return union([...alternatives.map(read), ...nulls]);
  if (schema.allOf) {
    const all = schema.allOf.map(read);
    return shape(
      all.flatMap(({ kinds }) => kinds),
      all.flatMap(({ parts }) => [...parts]),
    );
  }
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return union([...values.map((value) => shape([JSON.stringify(value)])), ...nulls]);
  if (!schema.type) return shape(['unknown']);

  const parts = Object.entries(schema.properties ?? {}).map(([name, inner]) => {
    const needed = schema.required?.includes(name) && !(sent && 'default' in inner);
    return [field(name), needed ? read(inner) : orAbsent(read(inner))];
  });
  const types = [schema.type].flat().map((type) => (type === 'integer' && !sent ? 'number' : type));
  if (types.includes('array')) parts.push(['[]', read(schema.items)]);
  if (schema.additionalProperties)
    parts.push([
      '[key]',
      read(schema.additionalProperties === true ? {} : schema.additionalProperties),
    ]);
  const limits = LIMITS.filter((name) => sent && name in schema).map(
    (name) => `${name}=${JSON.stringify(schema[name])}`,
  );
  return union([shape([...types, ...limits], parts), ...nulls]);
}

function callShape(operation, document) {
  const { parameters = [], requestBody, responses, 'x-access': access } = operation;
  const sent = (schema) => {
    const found = schemaShape(schema, { document, sent: true });
    return [...found.parts.values()].every(mayBeLeftOut) ? orAbsent(found) : found;
  };
  const parts = [['(caller)', shape(ADMITTED[access])]];
  const query = parameters.filter((parameter) => parameter.in === 'query');
  if (query.length > 0) {
    const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
    const required = query.filter((parameter) => parameter.required).map(({ name }) => name);
    parts.push(['(query)', sent({ type: 'object', properties, required })]);
  }
  if (requestBody) parts.push(['(body)', sent(requestBody.content['application/json']?.schema)]);
  for (const [status, { content }] of Object.entries(responses)) {
    if (!/^[123]/.test(status)) continue;
    const schema = content?.['application/json']?.schema;
    parts.push([`[${status}]`, schemaShape(schema, { document, sent: false })]);
  }
  return shape(['function'], parts);
}

/** Each call of an OpenAPI document: who may make it, what it takes, and its answer by status. */
export const readCalls = (document) =>
  Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => [
      `call ${method.toUpperCase()} ${path}`,
      callShape(operation, document),
    ]),
  );
