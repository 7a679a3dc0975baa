import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../Button/Button';

const Round = styled(Button)({
  '&&': { padding: 0, aspectRatio: '1', minWidth: 44, '& svg': { width: 20, height: 20 } },
  '&&[data-size="small"]': { minWidth: 36, '& svg': { width: 18, height: 18 } },
  '&&[data-size="large"]': { minWidth: 52 },
});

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
  return <Round aria-label={label} variant={variant} icon={children} {...rest} />;
}
