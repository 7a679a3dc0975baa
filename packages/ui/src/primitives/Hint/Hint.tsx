import { HINT_CLOSE_DELAY_MS, HINT_OPEN_DELAY_MS } from '@houselights/contracts/constants';
import { styled } from '@mui/material/styles';
import { cloneElement, useEffect, useId, useState, type ReactElement, type ReactNode } from 'react';
import type * as Loaded from './Bubble';

const Root = styled('span')({ display: 'inline-flex', position: 'relative' });

export interface HintProps {
  /** One short sentence. */
  text: string;
  /** One focusable control. Disable it with `aria-disabled`, so that it can still be reached. */
  children: ReactElement<{ 'aria-describedby'?: string }>;
}

/** Use it to explain a control on hover, focus or tap. Never hide in it what a task needs. */
export function Hint({ text, children }: HintProps): ReactNode {
  const id = useId();
  const [loaded, setLoaded] = useState<typeof Loaded>();
  const [wanted, setWanted] = useState(false);
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (wanted === open) return;
    const delayMs = wanted ? HINT_OPEN_DELAY_MS : HINT_CLOSE_DELAY_MS;
    const timer = setTimeout(() => setOpen(wanted), delayMs);
    return () => clearTimeout(timer);
  }, [wanted, open]);

  useEffect(() => {
    if (!open) return;
    // Caught on its way down, so that the dialog around the control stays open.
    const dismiss = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      setWanted(false);
      setOpen(false);
    };
    addEventListener('keydown', dismiss, true);
    return () => removeEventListener('keydown', dismiss, true);
  }, [open]);

  // Every page's header has hints, so MUI's tooltip is fetched only when one is wanted. If that fails, the next hover asks again.
  const want = (): void => {
    setWanted(true);
    import('./Bubble').then(setLoaded, () => setWanted(false));
  };
  const leave = (): void => setWanted(false);
  return (
    <Root onMouseEnter={want} onMouseLeave={leave} onFocus={want} onBlur={leave}>
      {cloneElement(children, { 'aria-describedby': id })}
      <span id={id} hidden>
        {text}
      </span>
      {open && loaded && <loaded.Bubble text={text} />}
    </Root>
  );
}
