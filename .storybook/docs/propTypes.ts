import type { SBType, StrictArgTypes, StrictInputType } from 'storybook/internal/types';
import ts from 'typescript';

const { TypeFlags, TypeFormatFlags, SymbolFlags } = ts;
const FORMAT =
  TypeFormatFlags.NoTruncation |
  TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const LONGEST_SUMMARY = 60;

const isOurs = (symbol?: ts.Symbol): boolean =>
  symbol?.declarations?.some((node) => !node.getSourceFile().fileName.includes('/node_modules/')) ??
  false;

/** The defaults in `function Button({ size = 'medium' })`, or where it unpacks its props later. */
function defaultsOf(component: ts.Symbol): Map<string, string> {
  const defaults = new Map<string, string>();
  const visit = (node: ts.Node): void => {
    if (ts.isBindingElement(node) && node.initializer) {
      const name = (node.propertyName ?? node.name).getText();
      if (!defaults.has(name)) defaults.set(name, node.initializer.getText());
    }
    node.forEachChild(visit);
  };
  component.declarations?.forEach(visit);
  return defaults;
}

/** A component's props as Storybook's table and controls want them, with each type read as its values. */
export function argTypesOf(
  checker: ts.TypeChecker,
  component: ts.Symbol,
  props: ts.Type,
): StrictArgTypes {
  const print = (type: ts.Type): string => checker.typeToString(type, undefined, FORMAT);
  const membersOf = (type: ts.Type): ts.Type[] =>
    (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & TypeFlags.Undefined));
  const printDefined = (type: ts.Type): string => print(type).replace(/ \| undefined$/, '');

  /** One level of an object of ours: its fields, and their types by name or by value. */
  function shapeOf(type: ts.Type): string {
    if (checker.isArrayType(type)) {
      const [item] = checker.getTypeArguments(type as ts.TypeReference);
      return item ? `Array<${membersOf(item).map(shapeOf).join(' | ')}>` : print(type);
    }
    const fields = type.flags & TypeFlags.StructuredType ? type.getProperties() : [];
    if (!fields.some(isOurs)) return print(type);
    const lines = fields.map((field) => {
      const optional = field.flags & SymbolFlags.Optional ? '?' : '';
      const held = checker.getTypeOfSymbol(field);
      return `${field.name}${optional}: ${valuesOf(held) ?? printDefined(held)}`;
    });
    const short = `{ ${lines.join('; ')} }`;
    return short.length <= LONGEST_SUMMARY ? short : `{\n  ${lines.join(';\n  ')};\n}`;
  }

  /** A union of plain values, spelled out whatever its name. */
  function valuesOf(type: ts.Type): string | undefined {
    const members = membersOf(type);
    if (members.some(({ flags }) => flags & (TypeFlags.StructuredType | TypeFlags.TypeParameter)))
      return undefined;
    return members.map(print).join(' | ').replace('false | true', 'boolean');
  }

  function summaryOf(type: ts.Type): { summary: string; detail?: string } {
    const values = valuesOf(type);
    if (values) return { summary: values };
    const members = membersOf(type);
    if (members.some((member) => member.symbol?.name === 'ReactPortal'))
      return { summary: 'ReactNode' };
    const [only] = members;
    if (only && members.length === 1 && only.getCallSignatures().length > 0)
      return { summary: print(only) };
    const name = printDefined(type);
    const shapes = members.map(shapeOf);
    // Many long shapes, such as every kind of catalogue item, read better by name.
    const detail = (shapes.length > 4 ? members.map(print) : shapes).join('\n| ');
    return detail.replaceAll('\n', ' ') === name ? { summary: name } : { summary: name, detail };
  }

  function controlOf(type: ts.Type): SBType {
    const members = membersOf(type).filter(({ flags }) => !(flags & TypeFlags.Null));
    const all = (flag: ts.TypeFlags): boolean => members.every(({ flags }) => flags & flag);
    if (all(TypeFlags.BooleanLike)) return { name: 'boolean' };
    if (all(TypeFlags.StringLiteral | TypeFlags.NumberLiteral))
      return { name: 'enum', value: members.map((one) => (one as ts.StringLiteralType).value) };
    if (all(TypeFlags.NumberLike)) return { name: 'number' };
    if (checker.isTypeAssignableTo(checker.getStringType(), type)) return { name: 'string' };
    if (members.every((member) => member.getCallSignatures().length > 0))
      return { name: 'function' };
    return { name: 'object', value: {} };
  }

  const defaults = defaultsOf(component);
  const variants = membersOf(props);
  const argTypes: StrictArgTypes = {};
  for (const prop of variants.flatMap((variant) => variant.getProperties())) {
    // The hundreds of attributes that come from HTML and MUI are documented there.
    if (!isOurs(prop) && !['children', 'disabled'].includes(prop.name)) continue;
    const whole = props.getProperty(prop.name);
    const type = checker.getTypeOfSymbol(whole ?? prop);
    const initial = defaults.get(prop.name);
    argTypes[prop.name] ??= {
      name: prop.name,
      description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
      type: { ...controlOf(type), required: !!whole && !(whole.flags & SymbolFlags.Optional) },
      table: { type: summaryOf(type), defaultValue: initial ? { summary: initial } : undefined },
    } satisfies StrictInputType;
  }
  return argTypes;
}

/** The fields of each prop whose type is a `Pick`. */
export function picksOf(checker: ts.TypeChecker, props: ts.Type): Record<string, string[]> {
  const picks = props.getProperties().flatMap((prop) => {
    const type = checker.getTypeOfSymbol(prop).getNonNullableType();
    const fields = type.aliasSymbol?.name === 'Pick' ? type.getProperties() : [];
    return fields.length > 0 ? [[prop.name, fields.map(({ name }) => name)]] : [];
  });
  return Object.fromEntries(picks);
}
