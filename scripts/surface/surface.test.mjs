import { describe, expect, test } from '@jest/globals';
import { Command } from 'commander';
import ts from 'typescript';
import { readCalls } from './calls.mjs';
import { commandFacts } from './commands.mjs';
import { judge } from './judge.mjs';
import { readExports } from './packages.mjs';
import { fromLines, toLines } from './record.mjs';
import { readRoutes } from './routes.mjs';

const verdict = (before, after, unreleased = []) =>
  judge(new Map(after), { released: toLines(new Map(before)), unreleased });

/** Each case is `[before, after, fault]`. With no fault, the change must pass. */
function cases(read, list) {
  test.each(
    list.map(([before, after, fault]) => [
      JSON.stringify(before),
      JSON.stringify(after),
      before,
      after,
      fault,
    ]),
  )('%s to %s', (_before, _after, before, after, fault) => {
    const { breaks } = verdict(read(before), read(after));
    if (fault) expect(breaks).toContainEqual(expect.stringContaining(fault));
    else expect(breaks).toEqual([]);
  });
}

const options = { strict: true, lib: ['lib.es5.d.ts'], types: [] };
const host = ts.createCompilerHost(options);
const libraries = new Map();
function exportsOf(source) {
  const file = '/module.ts';
  const getSourceFile = (name, version) =>
    name === file
      ? ts.createSourceFile(name, source, version)
      : (libraries.get(name) ?? libraries.set(name, host.getSourceFile(name, version)).get(name));
  const program = ts.createProgram([file], options, { ...host, getSourceFile });
  return readExports(program, [{ path: 'contracts/api', file }]);
}

describe('exports', () =>
  cases(exportsOf, [
    ['export const a = 1, b = 2', 'export const a = 1', 'export contracts/api b is gone'],
    ['export const a = 1', 'export const a = 2, b = 2'],
    ['export const a = 1', 'export const a = "1"', 'may now be string'],
    [
      'export const C = { a: 1 } as const',
      'export const C = { a: 2 } as const',
      'no longer ever 1',
    ],
    [
      'export const L = ["a", "b"] as const',
      'export const L = ["a"] as const',
      'no longer ever "b"',
    ],
    ['export type T = "a" | "b"', 'export type T = "a"', 'no longer takes "b"'],
    ['export type T = "a" | "b"', 'export type T = "a" | "b" | "c"'],
    ['export interface T { a: 1; b: 1 }', 'export interface T { a: 1 }', '.b is gone'],
    [
      'export function f(a: string) {}',
      'export function f(a: string, b: 1) {}',
      '(2) is new and required',
    ],
    ['export function f(a: string) {}', 'export function f(a: string, b = 1) { return b }'],
    [
      'export declare function f(): Promise<{ a: 1 }>',
      'export declare function f(): Promise<{ a?: 1 }>',
      '.a is now optional',
    ],
    ['export interface T { kids: T[] }', 'export interface T { kids: T[]; name: string }'],
  ]));

describe('a slice’s state', () =>
  cases(
    (state) =>
      exportsOf(`export declare const slice: { reducer(state: { ${state} }): { ${state} } }`),
    [
      ['a: 1', 'a: 1; b: 1'],
      ['a: 1; b: 1', 'a: 1', '.b is gone'],
    ],
  ));

describe('props', () =>
  cases(
    (props) => exportsOf(`export function Card(props: { ${props} }) {}`),
    [
      ['a?: string', 'a: string', '(1).a is now required'],
      ['a: string', 'a?: string'],
      ['a: string', 'a: string; b: string', '.b is new and required'],
      ['a: string', 'a: string; b?: string'],
      ['a: string; b?: string', 'a: string', '.b is gone'],
      ['a: string', 'a: number', 'no longer takes string'],
      ['a: string', 'a: "x"', 'no longer takes string'],
      ['a: "x"', 'a: string | null'],
      ['a: string', 'a: string | { b: 1 }'],
      ['a: { b: 1 | 2 }[]', 'a: { b: 1 }[]', '.a[].b no longer takes 2'],
      ['a: { k: 1; x: 1 } | { k: 2 }', 'a: { k: 1; x: 1 }', '.k no longer takes 2'],
      ['a: { k: 1; x: 1 }', 'a: { k: 1; x: 1 } | { k: 2; y: 1 }'],
      ['on(id: string): void', 'on(id: string | null): void', '.on(1) may now be null'],
      ['on(id: string): void', 'on(): void', '.on(1) is gone'],
      ['on(id: string): void', 'on(id: string, more: number): void'],
    ],
  ));

test('the spelling of a type leaves no trace', () => {
  const written =
    'interface In { n: number } export interface T { a: string; b?: In[]; c: boolean }';
  const inferred = `const rules = { a: () => '', c: () => Math.random() > 0 };
    type Renamed = Record<'n', number>;
    export type T = { [K in keyof typeof rules]: ReturnType<(typeof rules)[K]> } & Partial<{ b: Array<Renamed> }>`;
  expect(verdict(exportsOf(written), exportsOf(inferred))).toEqual({
    breaks: [],
    added: [],
    unrecorded: [],
  });
});

test('a shared type is written once, and still held to each of its uses', () => {
  const withField = (more) =>
    exportsOf(
      `export interface T { a: "x | y"; "b c": 1; d: 1; ${more} } export function f(t: T) {}`,
    );
  const lines = toLines(new Map(withField('')));
  expect(lines).toContain('export contracts/api f: (1) = object | as type contracts/api T');
  expect(toLines(fromLines(lines))).toEqual(lines);
  expect(verdict(withField(''), withField('e: 1')).breaks).toEqual([
    'export contracts/api f: (1).e is new and required',
  ]);
});

const text = { type: 'string' };
const needs = (a) => ({ type: 'object', required: ['a'], properties: { a } });
const allows = (a) => ({ type: 'object', properties: { a } });
const json = (schema) => schema && { content: { 'application/json': { schema } } };
const call = ({ path = '/x/{id}', access = 'user', status = 200, body, answer, parameters }) =>
  readCalls({
    components: { schemas: { Text: text } },
    paths: {
      [path]: {
        post: {
          'x-access': access,
          parameters,
          requestBody: json(body),
          responses: { [status]: { ...json(answer) } },
        },
      },
    },
  });
const page = (required) => ({
  parameters: [{ in: 'query', name: 'page', required, schema: text }],
});

describe('calls', () =>
  cases(call, [
    [{}, { path: '/y/{id}' }, 'call POST /x/{id} is gone'],
    [{}, { path: '/x/{videoId}' }],
    [{}, { status: 201 }, '[200] is gone'],
    [{}, { access: 'artist' }, '(caller) no longer takes user'],
    [{}, { access: 'optional' }],
    [{}, { body: needs(text) }, '(body) is new and required'],
    [{}, { body: allows(text) }],
    [{}, page(false)],
    [page(false), page(true), '(query).page is now required'],
  ]));

describe('requests', () =>
  cases(
    (body) => call({ body }),
    [
      [allows(text), needs(text), '(body).a is now required'],
      [allows(text), needs({ ...text, default: '' })],
      [needs(text), allows(text)],
      [needs({ enum: ['x', 'y'] }), needs({ enum: ['x'] }), 'no longer takes "y"'],
      [needs({ type: 'number' }), needs({ type: 'integer' }), 'no longer takes number'],
      [needs({ type: 'integer' }), needs({ type: 'number' })],
      [needs(text), needs({ ...text, pattern: '^a|b$' }), 'stricter rule pattern="^a|b$"'],
      [needs({ ...text, maxLength: 10 }), needs({ ...text, maxLength: 9 }), 'stricter rule'],
      [needs({ ...text, maxLength: 9 }), needs({ ...text, maxLength: 10 })],
      [needs({ ...text, minLength: 1 }), needs({ ...text, minLength: 2 }), 'stricter rule'],
      [needs({ ...text, minLength: 2 }), needs(text)],
    ],
  ));

describe('answers', () =>
  cases(
    (answer) => call({ answer }),
    [
      [needs(text), { type: 'object' }, '[200].a is gone'],
      [needs(text), undefined, '[200] may now be unknown'],
      [needs(text), allows(text), 'is now optional'],
      [needs(text), needs({ type: ['string', 'null'] }), 'may now be null'],
      [needs(text), needs({ anyOf: [text, { type: 'null' }] }), 'may now be null'],
      [needs(text), needs({ type: 'number' }), 'may now be number'],
      [needs(text), needs({}), 'may now be unknown'],
      [needs({ enum: ['x', 'y'] }), needs({ const: 'x' }), 'no longer ever "y"'],
      [needs({ enum: ['x'] }), needs({ enum: ['x', 'y'] })],
      [allows({ ...text, nullable: true }), needs(text)],
      [needs(text), needs({ $ref: '#/components/schemas/Text' })],
      [{ type: 'object' }, needs(text)],
    ],
  ));

describe('routes', () =>
  cases(
    (path) => readRoutes([{ path }]),
    [
      ['/a/:id?', '/a/:id', 'route /a is gone'],
      ['/a/:id', '/a/:name/:tab?'],
    ],
  ));

describe('commands', () =>
  cases(
    ([method, flags]) => commandFacts(new Command('go')[method](flags)),
    [
      [['option', '--a'], ['option', '--b'], '(--a) is gone'],
      [['option', '--a'], ['option', '--a <value>'], 'no longer takes flag'],
      [['option', '--a <value>'], ['requiredOption', '--a <value>'], 'is now required'],
      [
        ['requiredOption', '--a <value>'],
        ['option', '-a, --a [value]'],
      ],
      [['argument', '[file]'], ['argument', '<file>'], '(1) is now required'],
      [
        ['argument', '<file>'],
        ['argument', '[files...]'],
      ],
    ],
  ));

describe('settings', () =>
  cases(
    (lines) => fromLines(['settings = object', ...lines.map((line) => `settings: ${line}`)]),
    [
      [['.A = string | undefined'], [], '.A is gone'],
      [['.A = "x" | "y"'], ['.A = "x"'], 'no longer takes "y"'],
      [[], ['.A = string'], '.A is new and required'],
      [[], ['.A = string | undefined']],
    ],
  ));

test('an addition must be recorded, and may be taken back until it is released', () => {
  const released = readRoutes([{ path: '/a' }]);
  const grown = readRoutes([{ path: '/a' }, { path: '/b' }]);
  const { added, unrecorded } = verdict(released, grown);
  expect(unrecorded).toEqual(['+ route /b = page']);
  expect(verdict(released, grown, added).unrecorded).toEqual([]);
  expect(verdict(released, released, added)).toEqual({
    breaks: [],
    added: [],
    unrecorded: ['- route /b = page'],
  });
});
