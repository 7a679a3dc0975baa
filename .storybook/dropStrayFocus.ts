import type { StoryContext } from '@storybook/react';

const POPUP =
  '[role="menu"], [role="listbox"], [role="tooltip"], .MuiAutocomplete-popper, [aria-expanded="true"]:focus';

/**
 * A play function leaves the focus on whatever it touched last, which is no part of the state shown.
 * It stays where it holds a popup open, and in a story with "focus" in its name.
 */
export function dropStrayFocus({ name, viewMode }: StoryContext): void {
  if (viewMode === 'docs' || /focus/i.test(name) || document.querySelector(POPUP)) return;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
