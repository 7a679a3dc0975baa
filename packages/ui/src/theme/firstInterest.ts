import { BREAKPOINTS } from '@houselights/contracts/constants';

const SIGNS = ['pointerdown', 'keydown', 'scroll'];
export const LONGEST_WAIT_MS = 3000;

/**
 * For a heavy part of a page that is below a phone's first screen. It resolves at the first touch, key
 * or scroll, or after a while. In a wide window, or with the element of this id in view, it resolves at once.
 */
export function firstInterest(id?: string): Promise<void> {
  const topPx = (id ? document.getElementById(id) : null)?.getBoundingClientRect().top ?? Infinity;
  const hasShown = navigator.userActivation?.hasBeenActive || scrollY > 0;
  if (hasShown || innerWidth >= BREAKPOINTS.md || topPx < innerHeight) return Promise.resolve();
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    for (const name of SIGNS) addEventListener(name, () => resolve(), { once: true });
  });
}
