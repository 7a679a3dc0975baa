import ts from 'typescript';
import { baseOf, field, optional, shape, union } from './shape.mjs';

const { TypeFlags, SymbolFlags, SignatureKind } = ts;
const PRIMITIVES = [
  [TypeFlags.Any | TypeFlags.Unknown, 'unknown'],
  [TypeFlags.StringLike, 'string'],
  [TypeFlags.NumberLike, 'number'],
  [TypeFlags.BigIntLike, 'bigint'],
  [TypeFlags.ESSymbolLike, 'symbol'],
  [TypeFlags.Null, 'null'],
  [TypeFlags.Undefined, 'undefined'],
  [TypeFlags.Void, 'void'],
  [TypeFlags.NonPrimitive, 'object'],
];
const MAX_DEPTH = 14;

const isInLibrary = (node) => node.getSourceFile().fileName.includes('/node_modules/');
const isForeign = (symbol) =>
  Boolean(symbol?.declarations?.length && symbol.declarations.every(isInLibrary));

/** Gives a function from a TypeScript type to its shape. No name of ours is part of a shape. */
export function typeReader(checker) {
  const known = new Map();
  const open = [];
  let cuts = 0;

  function signatureShape(signature) {
    const given = signature.parameters.map((parameter, index) => {
      const declared = parameter.valueDeclaration;
      const type = checker.getTypeOfSymbol(parameter);
      const isRest = declared?.dotDotDotToken;
      const found = read((isRest && type.getNumberIndexType()) || type);
      const spare = isRest || declared?.initializer || declared?.questionToken;
      return [`(${index + 1})`, spare ? union([found, shape(['undefined'])]) : found];
    });
    return shape(['function'], [...given, ['=>', read(signature.getReturnType())]]);
  }

  /** Props that come from React, the DOM or MUI are told by the interface that declares them. */
  function membersOf(type) {
    const members = checker.getPropertiesOfType(type).flatMap((property) => {
      if (property.name.startsWith('__@') || property.name.startsWith('#')) return [];
      if (!isForeign(property)) {
        const found = read(checker.getTypeOfSymbol(property));
        const spare = property.flags & SymbolFlags.Optional && !found.kinds.includes('unknown');
        return [[field(property.name), spare ? optional(found) : found]];
      }
      const owner = property.declarations[0].parent.name?.text;
      return owner ? [[`{${owner}}`, shape(['inherited'])]] : [];
    });
    const entries = type.getStringIndexType() ?? type.getNumberIndexType();
    return entries ? [...members, ['[key]', read(entries)]] : members;
  }

  function objectShape(type) {
    if (checker.isArrayType(type) || checker.isTupleType(type))
      return shape(['array'], [['[]', union(checker.getTypeArguments(type).map(read))]]);
    const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(type, kind),
    );
    const { symbol } = type;
    const isNamed = symbol?.flags & (SymbolFlags.Interface | SymbolFlags.Class);
    if (signatures.length > 0) {
      const called = union(signatures.map(signatureShape));
      const own = membersOf(type).filter(([step]) => step[0] === '.');
      return shape(called.kinds, [...called.parts, ...own]);
    }
    if (!isNamed || !isForeign(symbol)) return shape(['object'], membersOf(type));
    if (['Element', 'ReactElement'].includes(symbol.name) && type.getProperty('props'))
      return shape(['ReactElement']);
    const [argument] = type.target?.typeParameters ? checker.getTypeArguments(type) : [];
    const step = symbol.name === 'Promise' ? '[awaited]' : '<>';
    return shape([symbol.name], argument ? [[step, read(argument)]] : []);
  }

  function unionShape({ types }) {
    const has = (name) => types.some(({ symbol }) => symbol?.name === name);
    const isTag = types.some(({ value }) => value === 'animateMotion');
    if (isTag)
      return union([
        shape(['ElementType']),
        ...types.filter(({ flags }) => flags & TypeFlags.Undefined).map(read),
      ]);
    if (!has('ReactPortal')) return union(types.map(read));
    const callable = types.filter((type) => type.getCallSignatures().length > 0);
    return union([shape(['ReactNode', 'undefined']), ...callable.map(read)]);
  }

  function shapeOf(type) {
    if (type.flags & TypeFlags.Never) return shape([]);
    if (type.aliasSymbol?.name === 'SxProps') return shape(['SxProps']);
    if (type.isUnion()) return unionShape(type);
    if (type.isStringLiteral() || type.isNumberLiteral())
      return shape([JSON.stringify(type.value)]);
    if (type.flags & TypeFlags.BooleanLiteral) return shape([checker.typeToString(type)]);
    const [, primitive] = PRIMITIVES.find(([flags]) => type.flags & flags) ?? [];
    if (primitive) return shape([primitive]);
    if (type.flags & TypeFlags.Instantiable) {
      const bound = checker.getBaseConstraintOfType(type);
      return bound && bound !== type ? read(bound) : shape(['unknown']);
    }
    const branded =
      type.isIntersection() &&
      type.types.find((part) => part.flags & (TypeFlags.StringLike | TypeFlags.NumberLike));
    return branded ? read(branded) : objectShape(type);
  }

  function read(type) {
    if (known.has(type)) return known.get(type);
    if (open.includes(type) || open.length > MAX_DEPTH) {
      cuts += 1;
      return shape(['unknown']);
    }
    const cutsBefore = cuts;
    open.push(type);
    const found = shapeOf(type);
    open.pop();
    // Where a recursive type is cut short depends on where the reading began.
    if (cuts === cutsBefore) known.set(type, found);
    return found;
  }

  return read;
}

/** A constant's shape without its present value. Lists of choices stay, and a table's codes may. */
export function withoutValues({ kinds, parts }, keepCodes, inTable = false) {
  const stays = kinds.length !== 1 || (keepCodes && inTable && baseOf(kinds[0]) === 'number');
  return shape(
    stays ? kinds : kinds.map(baseOf),
    [...parts].map(([step, part]) => [
      step,
      step[0] === '.' ? withoutValues(part, keepCodes, true) : part,
    ]),
  );
}
