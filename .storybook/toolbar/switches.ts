import type { Channel } from 'storybook/internal/channels';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import type { Mode } from '../../packages/ui/src/theme/tokens';
import { docsTheme } from '../docsTheme';
import { THEME_CHANGED } from './events';

/** Where the toolbar's switches stand. */
export interface Switches {
  mode: Mode;
  brand: string;
  language: string;
  text: 'normal' | 'double';
  colors: 'normal' | 'forced';
}

export function switchesOn(channel: Channel): Switches | undefined {
  return (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS))?.[0].globals;
}

export function onSwitch(channel: Channel, listener: (switches: Switches) => void): () => void {
  const hear = ({ globals }: { globals: Switches }): void => listener(globals);
  const events = [SET_GLOBALS, GLOBALS_UPDATED];
  for (const event of events) channel.on(event, hear);
  return () => events.forEach((event) => channel.off(event, hear));
}

/** Applies the switches that act on the whole document. The decorator applies the rest. */
export function obeySwitches(channel: Channel): void {
  let shown: Partial<Switches> = { text: 'normal', colors: 'normal' };
  let restoreColors: Promise<() => void> | undefined;
  onSwitch(channel, (switches) => {
    const { mode, text, colors } = switches;
    if (mode !== shown.mode) channel.emit(THEME_CHANGED, docsTheme(mode));
    if (text !== shown.text)
      document.documentElement.style.fontSize = text === 'double' ? '200%' : '';
    if (mode !== shown.mode || colors !== shown.colors) {
      const restored = restoreColors?.then((restore) => restore());
      restoreColors =
        colors === 'forced'
          ? Promise.all([import('./forcedColors'), restored]).then(([{ imitateForcedColors }]) =>
              imitateForcedColors(mode),
            )
          : undefined;
    }
    shown = switches;
  });
}
