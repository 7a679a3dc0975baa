import { useEffect, useRef, type DOMAttributes, type SyntheticEvent } from 'react';
import { savesData } from '../../player';

/** A pointer that is only passing has left by then. */
export const REST_MS = 50;

/** Handlers for an ancestor of the link to `href`. They tell of a pointer that rests on it, a press and the focus. `onFollow` may take a plain click for itself. */
export function useLinkIntent(
  href: string | null,
  onIntent?: () => void,
  onFollow?: () => boolean,
): DOMAttributes<HTMLElement> {
  const resting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const leave = (): void => clearTimeout(resting.current);
  useEffect(() => leave, []);
  if (!href || !onIntent) return {};
  const counts = ({ target }: SyntheticEvent): boolean =>
    (target as Element).closest('a')?.getAttribute('href') === href && !savesData();
  const tell = (event: SyntheticEvent): void => {
    if (counts(event)) onIntent();
  };
  return {
    onPointerOver(event) {
      leave();
      if (counts(event)) resting.current = setTimeout(onIntent, REST_MS);
    },
    onPointerOut: leave,
    onPointerDown: tell,
    onFocus: tell,
    onClickCapture(event) {
      const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
      if (isPlain && counts(event) && onFollow?.()) event.preventDefault();
    },
  };
}
