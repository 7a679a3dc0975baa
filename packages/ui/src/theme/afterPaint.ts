const TEMPLATE_ID = 'after-paint';
const AWAKE = 'houselights:awake';
/** For a hidden tab, which never paints, and for artwork that is slow to come. */
const LONGEST_WAIT_MS = 1500;

/**
 * Inline, so the page's policy lists its hash. A touch or a key ends the wait at once. The last
 * button pressed before the app is awake is pressed again when it is.
 */
export const AFTER_PAINT_SCRIPT = `{
const frame = () => new Promise(requestAnimationFrame);
const artwork = [...document.querySelectorAll('img[fetchpriority=high]')];
const painted = new Promise((go) => new PerformanceObserver(go).observe({ type: 'paint', buffered: true }));
Promise.race([
  Promise.allSettled([painted, ...artwork.map((image) => image.decode())]).then(frame).then(frame),
  new Promise((go) => {
    setTimeout(go, ${LONGEST_WAIT_MS});
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, go, { once: true });
  }),
]).then(async () => {
  for (const tag of document.getElementById('${TEMPLATE_ID}').content.children) {
    document.head.append(tag.cloneNode());
    await window.scheduler?.yield?.();
  }
});
let pressed;
const hold = (event) => {
  pressed = event.target.closest('button');
  if (pressed) event.preventDefault(), event.stopPropagation();
};
addEventListener('click', hold, true);
addEventListener('${AWAKE}', () => {
  removeEventListener('click', hold, true);
  setTimeout(() => pressed?.click());
}, { once: true });
}`;

/** Holds these tags back until a rendered page and its artwork are on the screen, so that they share no bandwidth. */
export const afterPaint = (tags: string): string =>
  `<template id="${TEMPLATE_ID}">${tags}</template><script>${AFTER_PAINT_SCRIPT}</script>`;

/** Call it once the app answers presses. */
export function announceAwake(): void {
  dispatchEvent(new Event(AWAKE));
}
