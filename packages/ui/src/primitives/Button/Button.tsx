import MuiButton from '@mui/material/Button';
import type { ComponentProps, ReactNode } from 'react';
import { Spinner } from '../Spinner/Spinner';
import { pressProps } from './pressProps';

const LOOKS = {
  primary: { variant: 'contained', color: 'primary' },
  secondary: { variant: 'outlined', color: 'secondary' },
  ghost: { variant: 'text', color: 'secondary' },
  danger: { variant: 'contained', color: 'error' },
} as const;

export interface ButtonProps extends ComponentProps<'button'> {
  /** Give a screen one `primary`, the default. `danger` is for what cannot be undone. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  /** 36, 44 (the default) or 52 px tall. Under a finger, none is below 44. */
  size?: 'small' | 'medium' | 'large';
  /** Makes it a link. */
  href?: string;
  /** With `href`, saves the file under this name. */
  download?: string;
  /** Shows a spinner and ignores presses, but keeps the focus. */
  busy?: boolean;
  /** Cannot be pressed or focused. */
  disabled?: boolean;
  /** Fills its container's width. */
  fullWidth?: boolean;
  /** Stands before the label. */
  icon?: ReactNode;
  /** Stands after the label. */
  endIcon?: ReactNode;
}

/** Use it for an action or, with `href`, for the main way onward. Label it with a verb. */
export function Button({ variant, icon, endIcon, children, ...rest }: ButtonProps): ReactNode {
  // What the caller leaves out is left to the theme's default props.
  return (
    <MuiButton {...pressProps(rest)} {...(variant && LOOKS[variant])}>
      {rest.busy ? <Spinner size={18} /> : icon}
      {children}
      {endIcon}
    </MuiButton>
  );
}
