import { styled } from '@mui/material/styles';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { down, FLOATING_SHADOW, sizes, vars } from '../../theme';

const Root = styled('div')({ position: 'relative', [down.sm]: { position: 'static' } });

const Sheet = styled('div')({
  position: 'absolute',
  top: 'calc(100% + 8px)',
  right: 0,
  display: 'grid',
  width: 288,
  padding: 6,
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.surface,
  boxShadow: FLOATING_SHADOW,
  [down.sm]: { top: sizes.header, right: 12 },
});

interface DropdownProps {
  trigger: (
    props: Pick<ComponentProps<'button'>, 'ref' | 'onClick' | 'aria-expanded' | 'aria-controls'>,
  ) => ReactNode;
  children: ReactNode;
}

/** A disclosure, not an ARIA menu: it holds ordinary links. It spares the first load a positioning library. */
export function Dropdown({ trigger, children }: DropdownProps): ReactNode {
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!open) return;
    const leave = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setOpen(false);
    };
    document.addEventListener('pointerdown', leave);
    document.addEventListener('focusin', leave);
    return () => {
      document.removeEventListener('pointerdown', leave);
      document.removeEventListener('focusin', leave);
    };
  }, [open]);

  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!open) return;
    if (event.key === 'Escape') return close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('a, button')];
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
  };

  return (
    <Root ref={root} onKeyDown={onKeyDown}>
      {trigger({
        ref: button,
        'aria-expanded': open,
        'aria-controls': open ? id : undefined,
        onClick: () => setOpen(!open),
      })}
      {open && (
        <Sheet id={id} onClick={close}>
          {children}
        </Sheet>
      )}
    </Root>
  );
}
