import { HINT_CLOSE_DELAY_MS, HINT_OPEN_DELAY_MS } from '@houselights/contracts/constants';
import { styled } from '@mui/material/styles';
import {
  cloneElement,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { type, vars } from '../../theme';

const GAP_PX = 8;

const Root = styled('span')({ display: 'inline-flex' });

const Bubble = styled('span')({
  ...type.caption,
  position: 'fixed',
  inset: 'auto',
  zIndex: 1500,
  width: 'max-content',
  maxWidth: 260,
  margin: 0,
  padding: '8px 10px',
  border: 0,
  borderRadius: vars.radius.small,
  backgroundColor: vars.color.text,
  color: vars.color.background,
  textTransform: 'none',
  whiteSpace: 'normal',
});

/** Above the control where there is room, and always inside the window. */
function place(bubble: HTMLElement, control: HTMLElement): void {
  const { left, top, bottom, width } = control.getBoundingClientRect();
  const centred = left + (width - bubble.offsetWidth) / 2;
  const furthest = document.documentElement.clientWidth - bubble.offsetWidth - GAP_PX;
  const above = top - bubble.offsetHeight - GAP_PX;
  bubble.style.left = `${Math.round(Math.max(GAP_PX, Math.min(centred, furthest)))}px`;
  bubble.style.top = `${Math.round(above < GAP_PX ? bottom + GAP_PX : above)}px`;
}

export interface HintProps {
  /** One short sentence. */
  text: string;
  /** One focusable control. Disable it with `aria-disabled`, so that it can still be reached. */
  children: ReactElement<{ 'aria-describedby'?: string }>;
}

/** Use it to explain a control on hover, focus or tap. Never hide in it what a task needs. */
export function Hint({ text, children }: HintProps): ReactNode {
  const id = useId();
  const root = useRef<HTMLSpanElement>(null);
  const bubble = useRef<HTMLSpanElement>(null);
  const [wanted, setWanted] = useState(false);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (wanted === open) return;
    const delayMs = wanted ? HINT_OPEN_DELAY_MS : HINT_CLOSE_DELAY_MS;
    const timer = setTimeout(() => setOpen(wanted), delayMs);
    return () => clearTimeout(timer);
  }, [wanted, open]);

  useLayoutEffect(() => {
    const [shown, control] = [bubble.current, root.current];
    if (!open || !shown || !control) return;
    // The top layer escapes a drawer's transform and any clipping parent.
    if (typeof shown.showPopover === 'function') {
      shown.popover = 'manual';
      shown.showPopover();
    }
    const follow = (): void => place(shown, control);
    const dismiss = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      setWanted(false);
      setOpen(false);
    };
    follow();
    addEventListener('scroll', follow, true);
    addEventListener('keydown', dismiss, true);
    return () => {
      shown.removeAttribute('popover');
      removeEventListener('scroll', follow, true);
      removeEventListener('keydown', dismiss, true);
    };
  }, [open]);

  const want = (): void => setWanted(true);
  const leave = (): void => setWanted(false);
  return (
    <Root ref={root} onMouseEnter={want} onMouseLeave={leave} onFocus={want} onBlur={leave}>
      {cloneElement(children, { 'aria-describedby': id })}
      <Bubble ref={bubble} id={id} role="tooltip" hidden={!open}>
        {text}
      </Bubble>
    </Root>
  );
}
