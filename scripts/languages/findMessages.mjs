import ts from 'typescript';

/** The functions whose first argument is a message. */
export const SPEAKERS = ['t', 'rich', 'phrase'];

function contextOf(values) {
  if (!values || !ts.isObjectLiteralExpression(values)) return undefined;
  return values.properties.find(({ name }) => name?.text === 'context')?.initializer?.text;
}

/** The messages in a source file, each with its `text`, `context`, `line` and the `start` and `end` of its literal. */
export function findMessages(fileName, code) {
  if (!/\b(t|rich|phrase)\(/.test(code)) return [];
  const file = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest);
  const found = [];
  const visit = (node) => {
    const [literal, values] = ts.isCallExpression(node) ? node.arguments : [];
    if (literal && SPEAKERS.includes(node.expression.text) && ts.isStringLiteralLike(literal)) {
      const start = literal.getStart(file);
      const line = file.getLineAndCharacterOfPosition(start).line + 1;
      found.push({ text: literal.text, context: contextOf(values), line, start, end: literal.end });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}
