import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Suspense, useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { COUNTER_ID } from '../../catalogue/Marquee/MainAction';
import { Heading, Skeleton } from '../../primitives';
import { GUTTER, useHydrated } from '../../theme';

/** About a short form's. What follows is then below the window, whatever the picker's own height. */
const PICKER_HEIGHT = 520;

const Root = styled('section')({
  boxSizing: 'content-box',
  maxWidth: 1040,
  paddingInline: GUTTER,
  '& > h2': { marginBlock: '6px 16px', outline: 'none' },
});

export function PickerSkeleton(): ReactNode {
  return (
    <div role="status" aria-label={t('Loading')}>
      <Skeleton shape="block" height={PICKER_HEIGHT} />
    </div>
  );
}

/** The place of a page's ticket picker, which may load later than the page. */
export function Counter({ title, children, ...rest }: ComponentProps<'section'>): ReactNode {
  const skeleton = <PickerSkeleton />;
  return (
    <Root id={COUNTER_ID} {...rest}>
      <Heading level={2} tabIndex={-1}>
        {title}
      </Heading>
      {useHydrated() ? <Suspense fallback={skeleton}>{children}</Suspense> : skeleton}
    </Root>
  );
}

/** Brings the picker into view, and takes the keyboard along. */
export function goToCounter(): void {
  const counter = document.getElementById(COUNTER_ID);
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  counter?.scrollIntoView({ behavior: isStill ? 'auto' : 'smooth' });
  counter?.querySelector('h2')?.focus({ preventScroll: true });
}

interface CounterPlace {
  /** It was asked for, or has been used. */
  isOpen: boolean;
  open: () => void;
  /** Holds it on the page through a payment, which makes the viewer an owner. */
  keep: () => void;
}

export function useCounterPlace(buying: boolean): CounterPlace {
  const [presses, setPresses] = useState(0);
  const [used, setUsed] = useState(false);
  // One rendered page serves every address of it.
  const isLinked = useHydrated() && buying;
  useEffect(() => {
    if (presses > 0 || isLinked) goToCounter();
  }, [presses, isLinked]);
  return {
    isOpen: isLinked || used || presses > 0,
    open: () => setPresses((count) => count + 1),
    keep: () => setUsed(true),
  };
}
