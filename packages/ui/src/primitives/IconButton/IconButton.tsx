import MuiIconButton from '@mui/material/IconButton';
import type { ReactNode } from 'react';
import type { ButtonProps } from '../Button/Button';
import { pressProps } from '../Button/pressProps';
import { Spinner } from '../Spinner/Spinner';

export interface IconButtonProps extends Omit<ButtonProps, 'icon' | 'endIcon' | 'fullWidth'> {
  /** What it does, for those who cannot see the icon. */
  label: string;
  /** The icon. */
  children: ReactNode;
}

/** Use it where an icon is understood without words: close, search, share. */
export function IconButton({
  label,
  variant = 'ghost',
  children,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <MuiIconButton aria-label={label} data-variant={variant} {...pressProps(rest)}>
      {rest.busy ? <Spinner size={18} /> : children}
    </MuiIconButton>
  );
}
