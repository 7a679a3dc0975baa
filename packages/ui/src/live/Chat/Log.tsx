import { styled } from '@mui/material/styles';
import { ArrowDown } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../primitives';

/** Within this much of the end, the reader counts as following along. */
const NEAR_END_PX = 48;

const Scroller = styled('div')({
  display: 'flex',
  flexDirection: 'column',
  padding: 8,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outlineOffset: -2,
  '& > :first-of-type': { marginTop: 'auto' },
});

const Jump = styled('div')({
  position: 'sticky',
  bottom: 0,
  display: 'flex',
  justifyContent: 'center',
  alignItems: 'end',
  height: 0,
});

/** Follows its newest line, unless the reader has scrolled back. */
export function Log({
  newest,
  children,
}: {
  newest: number | undefined;
  children: ReactNode;
}): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [following, setFollowing] = useState(true);
  useLayoutEffect(() => {
    if (following) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [following, newest]);
  // Turning the phone changes the log's height, and the newest line must stay in sight.
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !following) return;
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [following]);
  return (
    <Scroller
      ref={scroller}
      role="log"
      aria-label="Messages"
      tabIndex={0}
      onScroll={({ currentTarget: box }) =>
        setFollowing(box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX)
      }
    >
      {children}
      {!following && (
        <Jump>
          <Button size="small" icon={<ArrowDown />} onClick={() => setFollowing(true)}>
            Latest messages
          </Button>
        </Jump>
      )}
    </Scroller>
  );
}
