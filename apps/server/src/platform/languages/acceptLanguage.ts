const MOST_RANGES = 20;

/** The languages that an `Accept-Language` header names, most wanted first. `*` names none. */
export function namedIn(header = ''): string[] {
  return header
    .split(',', MOST_RANGES)
    .map((range) => {
      const [tag = '', weight = 'q=1'] = range.split(';').map((part) => part.trim());
      return { tag, weight: Number(/^q=([\d.]+)$/i.exec(weight)?.[1]) };
    })
    .filter(({ tag, weight }) => /^[a-z]/i.test(tag) && weight > 0)
    .sort((one, other) => other.weight - one.weight)
    .map(({ tag }) => tag);
}

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];

/** The one of `on` that is `wanted`, else one of the same language: `de-AT` finds `de`, and `pt` finds `pt-BR`. */
export const nearest = (on: readonly string[], wanted: string): string | undefined =>
  on.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
  on.find((tag) => tag === baseOf(wanted)) ??
  on.find((tag) => baseOf(tag) === baseOf(wanted));
