import type { ChatEntry } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import Badge from '@mui/material/Badge';
import { styled } from '@mui/material/styles';
import { ArrowDown } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button, VisuallyHidden } from '../../primitives';
import { rich } from '../../theme';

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

/** Follows its newest line, unless the reader has scrolled back: then it counts what they have missed. */
export function Log({
  entries,
  children,
}: {
  entries: readonly ChatEntry[];
  children: ReactNode;
}): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const newest = entries.at(-1)?.sequence ?? 0;
  /** The newest line when the reader scrolled back. */
  const [leftAt, setLeftAt] = useState<number | null>(null);
  const following = leftAt === null;
  const unread = entries.filter(
    ({ kind, sequence }) => sequence > (leftAt ?? newest) && (kind === 'message' || kind === 'tip'),
  ).length;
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
      aria-label={t('Messages')}
      tabIndex={0}
      onScroll={({ currentTarget: box }) =>
        setLeftAt(
          box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX
            ? null
            : (leftAt ?? newest),
        )
      }
    >
      {children}
      {!following && (
        <Jump>
          <Badge
            color="secondary"
            badgeContent={unread}
            slotProps={{ badge: { 'aria-hidden': true } }}
          >
            <Button size="small" icon={<ArrowDown />} onClick={() => setLeftAt(null)}>
              {unread > 0
                ? rich(
                    'Latest messages<unseen>, {unread, plural, one {# unread} other {# unread}}</unseen>',
                    { unread, unseen: <VisuallyHidden>{null}</VisuallyHidden> },
                  )
                : t('Latest messages')}
            </Button>
          </Badge>
        </Jump>
      )}
    </Scroller>
  );
}
