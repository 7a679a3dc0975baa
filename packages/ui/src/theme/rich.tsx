import { t, type Message, type MessageValues } from '@houselights/contracts/i18n';
import type { I18n } from '@lingui/core';
import { TransNoContext } from '@lingui/react/server';
import { isValidElement, type ReactElement, type ReactNode } from 'react';

/**
 * As `t`, for a sentence that holds elements. One wraps the words in its tag, or stands for a placeholder:
 * `rich('Read the <terms>terms</terms> by {date}.', { terms: <Link href="/terms" />, date: <LocalTime … /> })`.
 */
export function rich(message: Message, values: Record<string, ReactNode>): ReactNode {
  const components: Record<string, ReactElement> = {};
  const plain: MessageValues = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'number' || name === 'context') {
      plain[name] = value as number | string;
      continue;
    }
    // Text goes in as an element too, so that nothing in it is read as a tag.
    components[name] = isValidElement(value) ? value : <>{value}</>;
    plain[name] = `<${name}/>`;
  }
  // eslint-disable-next-line words/literal-message -- The caller's literal is the one that is listed.
  const i18n = { _: () => t(message, plain) } as unknown as I18n;
  return <TransNoContext id="" components={components} lingui={{ i18n }} />;
}
