import { styled } from '@mui/material/styles';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { sizes, transition, translucent, vars } from '../../theme';
import { Anchor } from '../Link/Anchor';
import { Spinner } from '../Spinner/Spinner';

const { color, radius } = vars;
const HOVER = '&:hover:not(:disabled, [aria-disabled="true"])';

const Root = styled('button')({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 8,
  flexShrink: 0,
  maxWidth: '100%',
  minHeight: sizes.target,
  padding: '6px 20px',
  border: '1px solid transparent',
  borderRadius: `calc(${radius.large} * 1.5)`,
  background: 'none',
  color: color.text,
  fontSize: '0.9375rem',
  fontWeight: 600,
  lineHeight: 1.2,
  textAlign: 'center',
  textDecoration: 'none',
  cursor: 'pointer',
  userSelect: 'none',
  transition: transition('background-color', 'border-color', 'color', 'box-shadow', 'scale'),
  '& svg': { width: 18, height: 18 },
  '&:active:not(:disabled)': { scale: '0.97' },
  '&:disabled, &[aria-disabled="true"]:not([aria-busy])': { opacity: 0.45, cursor: 'not-allowed' },
  '&[aria-busy]': { cursor: 'progress' },
  '&[data-size="small"]': {
    padding: '4px 14px',
    gap: 6,
    fontSize: '0.875rem',
    '& svg': { width: 16, height: 16 },
    '@media not (pointer: coarse)': { minHeight: 36 },
  },
  '&[data-size="large"]': { minHeight: 52, padding: '8px 28px', fontSize: '1rem' },
  '&[data-full]': { display: 'flex', width: '100%' },
  '&[data-variant="primary"]': {
    backgroundColor: color.accent,
    color: color.onAccent,
    [HOVER]: {
      backgroundColor: color.accentHover,
      boxShadow: `0 6px 28px -6px ${translucent(color.accent, 55)}`,
    },
  },
  '&[data-variant="secondary"]': {
    backgroundColor: translucent(color.text, 8),
    borderColor: translucent(color.text, 14),
    [HOVER]: { backgroundColor: translucent(color.text, 16) },
  },
  '&[data-variant="ghost"]': { [HOVER]: { backgroundColor: translucent(color.text, 10) } },
  '&[data-variant="danger"]': {
    backgroundColor: color.danger,
    color: color.onDanger,
    [HOVER]: { boxShadow: `0 6px 28px -6px ${translucent(color.danger, 65)}` },
  },
});

const LinkRoot = Root.withComponent(Anchor);

export interface ButtonProps extends ComponentProps<'button'> {
  /** Give a screen one `primary`. `danger` is for what cannot be undone. */
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  /** 36, 44 or 52 px tall. Under a finger, none is below 44. */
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

const ignore = (event: MouseEvent): void => event.preventDefault();

/** Use it for an action or, with `href`, for the main way onward. Label it with a verb. */
export function Button({
  variant = 'primary',
  size = 'medium',
  type = 'button',
  href,
  download,
  busy = false,
  fullWidth = false,
  icon,
  endIcon,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const props = {
    'data-variant': variant,
    'data-size': size,
    'data-full': fullWidth || undefined,
    ...rest,
    ...(busy && { 'aria-busy': true, 'aria-disabled': true, onClick: ignore }),
    children: (
      <>
        {busy ? <Spinner size={18} /> : icon}
        {children}
        {endIcon}
      </>
    ),
  };
  if (href === undefined || rest.disabled) return <Root type={type} {...props} />;
  return <LinkRoot {...(props as ComponentProps<'a'>)} href={href} download={download} />;
}
