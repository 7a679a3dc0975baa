import { mails } from '@houselights/contracts/mails';
import type { StoryContext } from '@storybook/react';
import {
  createElement,
  isValidElement,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { object } from 'yup';
import { Form } from '../../packages/ui/src/forms/Form/Form';
import { originOf } from './origins';
import { flatten, printJsx, printValue } from './printJsx';

type Element = ReactElement<Record<string, unknown>>;

/** What a render function returns. It is called inside a component so that it may use hooks. */
function outputOf(render: () => unknown): ReactNode {
  let output: unknown = null;
  function Probe(): null {
    output = render();
    return null;
  }
  try {
    renderToStaticMarkup(createElement(Probe));
  } catch {
    // It needs Storybook or a provider around it, so the caller prints what it has.
  }
  return output as ReactNode;
}

/** A story's own wrapper is replaced by what it draws, or failing that by what it holds. */
function unfold({ type, props }: Element): ReactNode {
  const drawn =
    typeof type === 'function' ? outputOf(() => (type as (props: object) => unknown)(props)) : null;
  return drawn ?? (props.children as ReactNode);
}

/** The elements that matter, without the boxes that only give the story its size. */
function unboxed(node: unknown): ReactNode {
  const [only, ...others] = flatten(node);
  if (others.length > 0 || !isValidElement<Element['props']>(only)) return node as ReactNode;
  if (only.type === 'div') return unboxed(only.props.children);
  return typeof only.type === 'string' || originOf(only.type) ? only : unboxed(unfold(only));
}

/** A field reads its value from a Form, which its story gets from a decorator. */
function inForm(node: ReactNode, value: unknown = ''): ReactNode {
  if (!isValidElement<{ name?: string }>(node)) return node;
  const { name } = node.props;
  if (!name || !originOf(node.type)?.name.endsWith('Field')) return node;
  return createElement(Form<object>, {
    schema: object(),
    initialValues: { [name]: value },
    submission: { status: 'idle' },
    onSubmit: () => undefined,
    submitLabel: 'Save',
    children: node,
  });
}

/** An email is no component, so its code is the call that writes it. */
function mailCode(mail: unknown, values: object): string {
  const [name, write] = Object.entries(mails).find(([, one]) => one === mail) ?? [];
  const inputs = [printValue(values), 'DEFAULT_SITE'].slice(0, write?.length).join(', ');
  return `import { mails, renderMail } from '@houselights/contracts/mails';
import { DEFAULT_SITE } from '@houselights/contracts/site';

const letter = mails.${name}(${inputs});

renderMail(DEFAULT_SITE, { ...letter, to: 'fan@example.com' });`;
}

/** The code that "Show code" gives: the story's elements at its present args, under their imports. */
export function storyCode(context: StoryContext): string {
  const { args, component, subcomponents = {} } = context;
  if (context.parameters.mail) return mailCode(context.parameters.mail, args);
  const render = context.originalStoryFn as (args: object, context: StoryContext) => unknown;
  const drawn = unboxed(outputOf(() => render(args, context)));
  const code = printJsx(inForm(drawn, context.parameters.field?.value), unfold);
  const shows = (part: unknown): boolean => new RegExp(`<${originOf(part)?.name}\\b`).test(code);
  const isOwn = [component, ...Object.values(subcomponents)].some(shows);
  // A story that waits behind a button shows only primitives until it is played.
  const isPattern = /from '@houselights\/ui\/(?!primitives)|is not exported/.test(code);
  if (!component || isOwn || isPattern) return code;
  return printJsx(createElement(component as ComponentType, args), unfold);
}
