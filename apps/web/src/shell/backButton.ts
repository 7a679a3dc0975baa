/*
 * An overlay adds a twin of the page's history entry, for Back to use up. The two are marked with
 * a number and its negative, and the router never hears of a step between them. Closing an overlay
 * in another way leaves the twin, because `history.back()` would race a link that was just
 * followed; such a step is then passed over.
 */

const mark = (): number => (history.state as { twin?: number } | null)?.twin ?? 0;

let lastMark = 0;
let closeOverlay: (() => void) | undefined;

function onStep(event: PopStateEvent): void {
  const from = lastMark;
  lastMark = mark();
  if (from === 0 || lastMark !== -from) return;
  event.stopImmediatePropagation();
  if (closeOverlay) closeOverlay();
  else history.go(Math.sign(lastMark));
}

/** Call it before the router is made, which must hear of a step second. */
export function watchBackButton(): void {
  addEventListener('popstate', onStep);
}

/** Call it whenever the router has moved. */
export function noteEntry(): void {
  lastMark = mark();
}

export function catchBack(close: () => void): () => void {
  if (mark() <= 0) {
    const twin = Date.now();
    history.replaceState({ ...history.state, twin: -twin }, '');
    history.pushState({ ...history.state, twin }, '');
  }
  noteEntry();
  closeOverlay = close;
  return () => {
    if (closeOverlay === close) closeOverlay = undefined;
  };
}
