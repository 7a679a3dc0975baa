import { createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { originOf, type Origin } from './origins';

type Props = Record<string, unknown>;
type Element = ReactElement<Props>;

const WIDTH = 80;
/** A list whose code is longer than this shows only its first entries. */
const LONGEST_LIST = 4000;
const KEPT_ENTRIES = 3;

const indent = (text: string): string => text.replace(/^/gm, '  ');
const fits = (text: string): boolean => text.length <= WIDTH && !text.includes('\n');
const quote = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

function list(open: string, entries: string[], close: string, pad = ''): string {
  if (entries.length === 0) return open + close;
  const line = open + pad + entries.join(', ') + pad + close;
  return fits(line) ? line : `${open}\n${indent(entries.join(',\n'))},\n${close}`;
}

/** Children as a flat list, without fragments and without what draws nothing. */
export function flatten(node: unknown): unknown[] {
  if (Array.isArray(node)) return node.flatMap(flatten);
  if (isValidElement<Props>(node) && node.type === Fragment) return flatten(node.props.children);
  return node == null || typeof node === 'boolean' || node === '' ? [] : [node];
}

function picked(held: unknown, fields?: string[]): unknown {
  if (!fields || !held) return held;
  return Object.fromEntries(Object.entries(held).filter(([key]) => fields.includes(key)));
}

function importsOf(used: Set<Origin>): string[] {
  const modules = new Map<string, Set<string>>();
  const lines = new Set<string>();
  for (const { name, from, isDefault, file } of used) {
    if (!from) lines.add(`// ${name} is not exported from the package. It is in ${file}.`);
    else if (isDefault) lines.add(`import ${name} from '${from}';`);
    else modules.set(from, (modules.get(from) ?? new Set<string>()).add(name));
  }
  const named = [...modules]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([from, names]) => `import ${list('{', [...names].sort(), '}', ' ')} from '${from}';`);
  return [...named, ...lines];
}

/** Gives what stands in place of a component that only a story knows. */
type Unfold = (element: Element) => ReactNode;

/**
 * Prints any value as code, and notes in `used` what that must import. Of an element it reads only
 * the type and props: the rest leads into React's own tree, and printing that never ends.
 */
function print(root: unknown, unfold: Unfold, used: Set<Origin>): string {
  const open = new Set<unknown>();

  /** Two components may share a name, as our Button does with MUI's. */
  function nameOf(origin: Origin): string {
    const clash = [...used].find((one) => one.name === origin.name && one.from !== origin.from);
    if (!clash) return used.add(origin) && origin.name;
    const alias = `${origin.name}${origin.from === 'lucide-react' ? 'Icon' : '2'}`;
    used.add({ ...origin, name: origin.isDefault ? alias : `${origin.name} as ${alias}` });
    return alias;
  }

  function known(node: unknown): unknown[] {
    return flatten(node).flatMap((child) =>
      isValidElement<Props>(child) && typeof child.type !== 'string' && !originOf(child.type)
        ? known(unfold(child))
        : [child],
    );
  }

  function entries(values: unknown[]): string[] {
    const before = [...used];
    const all = values.map((entry) => value(entry));
    if (all.length <= KEPT_ENTRIES || all.join().length <= LONGEST_LIST) return all;
    // What is left out must not be imported.
    for (const origin of used) if (!before.includes(origin)) used.delete(origin);
    const kept = values.slice(0, KEPT_ENTRIES).map((entry) => value(entry));
    return [...kept.slice(0, -1), `${kept.at(-1)} /* and ${all.length - KEPT_ENTRIES} more */`];
  }

  function object(held: object): string {
    if (Array.isArray(held)) return list('[', entries(held), ']');
    if (held instanceof Date) return `new Date(${quote(held.toISOString())})`;
    if (held instanceof Set || held instanceof Map)
      return `new ${held.constructor.name}(${value([...held])})`;
    if ('__isYupSchema__' in held)
      return `${nameOf({ name: 'object', from: 'yup' })}(/* the rules */)`;
    const kind = Object.prototype.toString.call(held).slice(8, -1);
    if (held instanceof File) return `new File([], ${quote(held.name)})`;
    if (kind !== 'Object') return `new ${kind}()`;
    const fields = Object.entries(held)
      .filter(([, field]) => field !== undefined)
      .map(
        ([key, field]) =>
          `${/^[a-z_$][\w$]*$/i.test(key) ? key : quote(key)}: ${value(field, key)}`,
      );
    return list('{', fields, '}', ' ');
  }

  function value(held: unknown, name = ''): string {
    const origin = originOf(held);
    if (origin) return nameOf(origin);
    if (typeof held === 'string') return quote(held);
    if (typeof held === 'bigint') return `${held}n`;
    if (typeof held === 'function')
      return /^(render|children)/.test(name) ? '() => null' : '() => {}';
    if (typeof held !== 'object' || held === null) return String(held);
    if (isValidElement(held)) return tree(held);
    if (open.has(held)) return 'undefined';
    open.add(held);
    const text = object(held);
    open.delete(held);
    return text;
  }

  function attribute(name: string, held: unknown): string {
    if (held === true) return name;
    if (typeof held === 'string' && !/["&\n]/.test(held)) return `${name}="${held}"`;
    const text = value(held, name);
    return text.startsWith('<') && !fits(text)
      ? `${name}={\n${indent(text)}\n}`
      : `${name}={${text}}`;
  }

  function child(node: unknown): string {
    if (isValidElement<Props>(node)) return element(node);
    // JSX drops the spaces at the ends of a line.
    if (typeof node === 'string' && !/[{}<>&\n]|^\s|\s$/.test(node)) return node;
    return `{${value(node, 'children')}}`;
  }

  function wrap(start: string, nodes: unknown[], end: string): string {
    // Neighbouring pieces of text would gain a space if each had a line.
    const joined = nodes.reduce<unknown[]>((all, node) => {
      const last = all.at(-1);
      const isText = (one: unknown): boolean => ['string', 'number'].includes(typeof one);
      return isText(last) && isText(node) ? all.with(-1, `${last}${node}`) : [...all, node];
    }, []);
    const children = joined.map(child);
    const line = start + children.join('') + end;
    return fits(line) && joined.length === 1 && !isValidElement(joined[0])
      ? line
      : `${start}\n${indent(children.join('\n'))}\n${end}`;
  }

  function element({ type, props }: Element): string {
    const origin = originOf(type);
    const name = origin ? nameOf(origin) : String(type);
    const attributes = Object.entries(props)
      .filter(([key, held]) => key !== 'children' && key !== 'ref' && held !== undefined)
      .map(([key, held]) => attribute(key, picked(held, origin?.picks?.[key])));
    const line = [name, ...attributes].join(' ');
    const start = fits(line) ? `<${line}` : `<${name}\n${indent(attributes.join('\n'))}\n`;
    const children = known(props.children);
    if (children.length === 0) return `${start}${fits(line) ? ' ' : ''}/>`;
    return wrap(`${start}>`, children, `</${name}>`);
  }

  function tree(node: unknown): string {
    const nodes = known(node);
    const [first] = nodes;
    if (nodes.length === 0) return 'null';
    return nodes.length === 1 && isValidElement<Props>(first)
      ? element(first)
      : wrap('<>', nodes, '</>');
  }

  return value(root);
}

export function printValue(held: unknown): string {
  return print(held, () => null, new Set());
}

/** Elements as JSX, under their imports. */
export function printJsx(root: ReactNode, unfold: Unfold): string {
  const used = new Set<Origin>();
  const jsx = `${print(createElement(Fragment, null, root), unfold, used)};`;
  return [importsOf(used).join('\n'), jsx].filter(Boolean).join('\n\n');
}
