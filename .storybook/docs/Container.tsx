import { DocsContainer, type DocsContainerProps } from '@storybook/blocks';
import { useEffect, useState, type PropsWithChildren, type ReactNode } from 'react';
import { colorsFor } from '../../packages/ui/src/theme/tokens';
import { docsTheme } from '../docsTheme';
import { onSwitch, switchesOn } from '../toolbar/switches';
import './docs.css';

/** Storybook's docs pages have a theme of their own, which must follow the mode or text is white on white. */
export default function Container({
  context,
  children,
}: PropsWithChildren<DocsContainerProps>): ReactNode {
  const { channel } = context;
  const [mode, setMode] = useState(() => switchesOn(channel)?.mode ?? 'dark');
  useEffect(() => onSwitch(channel, (switches) => setMode(switches.mode)), [channel]);
  const colors = Object.entries(colorsFor(mode)).map(([name, color]) => [`--docs-${name}`, color]);
  return (
    <div style={{ ...Object.fromEntries(colors), colorScheme: mode }}>
      <DocsContainer context={context} theme={docsTheme(mode)}>
        {children}
      </DocsContainer>
    </div>
  );
}
