/**
 * A shape says what a value may be, whether a type, a JSON schema or a command declared it.
 * `kinds` are its alternatives (`string`, `"free"`, `undefined`) and limits (`maxLength=200`).
 * `parts` are the shapes inside it, by step: `.field`, `[]` for items, `[key]` for entries,
 * `(1)` for what it is given, `=>` for what it gives, and `<>` for a library type's argument.
 */
export const shape = (kinds, parts = []) => ({
  kinds: [...new Set(kinds)].sort(),
  parts: new Map([...parts].sort(([a], [b]) => (a < b ? -1 : 1))),
});

export const field = (name) => `.${/^[\w$-]+$/.test(name) ? name : JSON.stringify(name)}`;
export const isLimit = (kind) => /^\w+=/.test(kind);
export const optional = ({ kinds, parts }) => shape([...kinds, 'undefined'], parts);
export const mayBeLeftOut = ({ kinds }) => kinds.includes('undefined') || kinds.includes('unknown');

/** The primitive that a literal belongs to. Any other kind is its own. */
export function baseOf(kind) {
  if (kind.startsWith('"')) return 'string';
  if (/^-?\d/.test(kind)) return 'number';
  return kind === 'true' || kind === 'false' ? 'boolean' : kind;
}

const OWNERS = { '.': 'object', '(': 'function' };

/**
 * One shape for several alternatives. Objects are folded into one, in which a field that only some
 * have is optional, so that the way a union is split up makes no difference.
 */
export function union(shapes) {
  if (shapes.length === 1) return shapes[0];
  const all = new Set(shapes.flatMap(({ kinds }) => kinds));
  if (all.has('unknown')) return shape(['unknown']);
  if (all.has('true') && all.has('false')) all.add('boolean');
  const steps = new Set(shapes.flatMap(({ parts }) => [...parts.keys()]));
  const parts = [...steps].map((step) => {
    const merged = union(shapes.flatMap(({ parts }) => parts.get(step) ?? []));
    const lacking = shapes.some(
      ({ kinds, parts }) => kinds.includes(OWNERS[step[0]]) && !parts.has(step),
    );
    return [step, lacking ? union([merged, shape(['undefined'])]) : merged];
  });
  return shape(
    [...all].filter((kind) => baseOf(kind) === kind || !all.has(baseOf(kind))),
    parts,
  );
}
