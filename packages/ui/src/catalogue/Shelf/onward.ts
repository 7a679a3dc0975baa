import { voice } from '@houselights/contracts/i18n';

/** The way that reading goes along the screen's x axis, which is also the sign of `scrollLeft`. */
export const onward = (): 1 | -1 => (voice().direction === 'rtl' ? -1 : 1);

/** 1 for the arrow key that leads to the next in a row, -1 for the one that leads back, else 0. */
export function stepOf(key: string): number {
  if (key === 'ArrowRight') return onward();
  return key === 'ArrowLeft' ? -onward() : 0;
}
