import type { StoryContext } from '@storybook/react';

const POPUP =
  '[role="menu"], [role="listbox"], [role="tooltip"], .MuiAutocomplete-popper, [aria-expanded="true"]:focus';

/**
 * A play function leaves the focus on whatever it touched last, which is no part of the state shown.
 * It stays where it holds a popup open, and in a story with "focus" in its name.
 */
export function dropStrayFocus({ name, viewMode }: StoryContext): void {
  const drop = (): boolean => {
    if (viewMode === 'docs' || /focus/i.test(name) || document.querySelector(POPUP)) return false;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement) focused.blur();
    return focused !== document.activeElement;
  };
  drop();
  // An effect may take the focus only later, so the visual runner drops it again at a standstill.
  Object.assign(window, { dropStrayFocus: drop });
}
