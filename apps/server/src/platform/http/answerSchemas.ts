import { metaOf } from '@houselights/contracts/answers';
import { convertSchema } from '@sodaru/yup-to-json-schema';
import { ArraySchema, ObjectSchema, type Schema } from 'yup';

/**
 * An answer as JSON Schema. Named schemas go into `shared`, and are referred to. The converter that
 * describes requests knows no unions, dictionaries or references, so it gets only the plain values.
 * Objects are left open, because a later version may add fields.
 */
export function answerSchema(schema: Schema, shared: Map<string, object>): object {
  const { name, members, values, choices, target } = metaOf(schema);
  const inner = (one: unknown): object => answerSchema(one as Schema, shared);

  function body(): object {
    if (target) return inner(target());
    if (members) return { anyOf: members.map(inner) };
    if (values) return { type: 'object', additionalProperties: inner(values) };
    if (choices) return { type: typeof choices[0], enum: choices };
    if (schema instanceof ArraySchema) return { type: 'array', items: inner(schema.innerType) };
    if (schema instanceof ObjectSchema) {
      const fields = Object.entries(schema.fields as Record<string, Schema>);
      return {
        type: 'object',
        properties: Object.fromEntries(fields.map(([key, field]) => [key, inner(field)])),
        required: fields.filter(([, field]) => !field.spec.optional).map(([key]) => key),
      };
    }
    return convertSchema(schema.nonNullable());
  }

  if (choices?.[0] === null) return { type: 'null' };
  if (schema.type === 'mixed' && !(target ?? members ?? values ?? choices)) return {};
  if (name && !shared.has(name)) {
    // Reserved first, for a schema that holds itself.
    shared.set(name, {}).set(name, body());
  }
  const described = name ? { $ref: `${name}#` } : body();
  return schema.spec.nullable ? { anyOf: [described, { type: 'null' }] } : described;
}
