import type { ComponentProps, MouseEvent } from 'react';
import { Anchor } from '../Link/Anchor';

interface Pressable extends ComponentProps<'button'> {
  href?: string;
  download?: string;
  busy?: boolean;
}

const ignore = (event: MouseEvent): void => event.preventDefault();

/** Turns our `href` and `busy` into MUI's props. MUI's own `loading` disables a button, which drops the focus. */
export function pressProps<Props extends Pressable>({
  href,
  download,
  busy,
  type,
  color: _,
  ...rest
}: Props): Omit<Props, 'href' | 'download' | 'busy' | 'type' | 'color'> {
  return {
    ...rest,
    ...(href === undefined || rest.disabled ? { type } : { href, download, LinkComponent: Anchor }),
    ...(busy && { 'aria-busy': true, 'aria-disabled': true, onClick: ignore }),
  };
}
