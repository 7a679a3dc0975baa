/** ESLint rules that keep every word that a person reads in the catalogue. */
import { SPEAKERS } from './findMessages.mjs';

const HAS_WORD = /\p{L}{2}/u;
/** Begins as a sentence or a label does, or ends as a sentence does. */
const PROSE = /^[A-Z][a-z]+(?![\w/-]*[A-Z_/])|^(A|I|_) [a-z]{2}|[a-z]{2} [a-z_]+[.?!…]$/;
/** Props whose value is read by a person whatever its case. */
const READ = /^(aria-(label|valuetext|description|roledescription)|alt|title|label|placeholder)$/;
/** Calls whose text is for a developer, or names something. */
const NOT_READ = /^(styled|keyframes|css|useThemeProps|\w*Error|console\.\w+|Intl\.\w+)$/;
/** Nodes whose value is one of their parts. */
const PASSES_ON = /^(ConditionalExpression|LogicalExpression|JSXExpressionContainer)$/;

const isMessage = ({ parent }) =>
  parent.type === 'CallExpression' && SPEAKERS.includes(parent.callee.name);

function receiverOf(node) {
  while (PASSES_ON.test(node.parent.type) && node.parent.test !== node) node = node.parent;
  return node.parent;
}

function isCode(node, { sourceCode }) {
  const { parent } = node;
  if (/^(Import|Export|TS(Literal|Enum|Template)|SwitchCase|TaggedTemplate)/.test(parent.type))
    return true;
  if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
  if (parent.key === node || parent.property === node) return true;
  return sourceCode
    .getAncestors(node)
    .some(
      ({ callee }) =>
        callee &&
        NOT_READ.test(
          sourceCode.getText(callee.callee?.name === 'styled' ? callee.callee : callee),
        ),
    );
}

function isShown(node) {
  const receiver = receiverOf(node);
  if (receiver.type === 'JSXAttribute') return READ.test(receiver.name.name);
  return receiver.type === 'JSXElement' || receiver.type === 'JSXFragment';
}

function isRefusal(node, { sourceCode }) {
  const { callee, arguments: given } = receiverOf(node);
  const name = callee ? sourceCode.getText(callee) : '';
  return /^(refuse\.\w+|Refused)$/.test(name) && !(name === 'refuse.because' && given[0] === node);
}

const bareString = {
  meta: {
    schema: [{ enum: ['refusals'] }],
    messages: { bare: 'A person reads this. Put the whole sentence through t() or rich().' },
  },
  create(context) {
    const check = (node, text) => {
      if (!HAS_WORD.test(text) || isMessage(node)) return;
      const read = context.options[0]
        ? isRefusal(node, context)
        : (isShown(node) || PROSE.test(text)) && !isCode(node, context);
      if (read) context.report({ node, messageId: 'bare' });
    };
    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('_')),
    };
  },
};

const literalMessage = {
  meta: {
    messages: {
      literal: 'A message must be one literal, with placeholders, or the catalogue cannot list it.',
      early:
        'When a module loads, no language is known yet. Call this inside a function or a getter.',
    },
  },
  create: (context) => ({
    CallExpression(node) {
      if (!SPEAKERS.includes(node.callee.name)) return;
      const [{ type, expressions } = {}] = node.arguments;
      if (type !== 'Literal' && expressions?.length !== 0)
        context.report({ node, messageId: 'literal' });
      const inFunction = context.sourceCode
        .getAncestors(node)
        .some((up) => /Function/.test(up.type));
      if (!inFunction && node.callee.name !== 'phrase')
        context.report({ node, messageId: 'early' });
    },
  }),
};

export default { rules: { 'no-bare-string': bareString, 'literal-message': literalMessage } };
