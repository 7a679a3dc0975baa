import { styled } from '@mui/material/styles';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { transition, vars } from '../../theme';
import { Anchor } from '../Link/Anchor';
import { useCentred } from './useCentred';

const Strip = styled('div')({
  position: 'relative',
  display: 'flex',
  gap: 4,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  boxShadow: `inset 0 -1px ${vars.color.border}`,
  '& > *': {
    position: 'relative',
    display: 'inline-flex',
    alignItems: 'center',
    gap: 8,
    flexShrink: 0,
    minHeight: 48,
    padding: '0 12px',
    border: 0,
    borderRadius: vars.radius.small,
    background: 'none',
    color: vars.color.textMuted,
    fontSize: '0.9375rem',
    fontWeight: 580,
    textDecoration: 'none',
    cursor: 'pointer',
    transition: transition('color'),
    '&:hover': { color: vars.color.text },
    '&:focus-visible': { outlineOffset: -4 },
    '& svg': { width: 18, height: 18 },
  },
  '& > [aria-current], & > [aria-selected="true"]': {
    color: vars.color.text,
    '&::after': {
      content: '""',
      position: 'absolute',
      inset: 'auto 12px 0',
      borderTop: `3px solid ${vars.color.accent}`,
      borderRadius: '3px 3px 0 0',
    },
  },
});

const Panel = styled('div')({ paddingTop: 24 });

export interface Tab<Id extends string = string> {
  id: Id;
  label: string;
  icon?: ReactNode;
  /** Give every tab one, or none. */
  href?: string;
}

export interface TabsProps<Id extends string> {
  /** Names the set for a screen reader. */
  label: string;
  /** Tabs with an `href` are links between pages; without, they switch a panel in place. */
  tabs: readonly Tab<Id>[];
  /** The id of the current tab. */
  value: Id;
  /** Called with the chosen tab, when tabs are not links. */
  onChange?: (id: Id) => void;
  /** The current tab's content. */
  children?: ReactNode;
}

/** Use it to move between a few views of one subject. Prefer links, so that each has an address. */
export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Id>): ReactNode {
  const id = useId();
  const index = tabs.findIndex((tab) => tab.id === value);
  const strip = useCentred(index);

  if (tabs.some((tab) => tab.href)) {
    return (
      <div>
        <Strip as="nav" ref={strip} aria-label={label}>
          {tabs.map((tab) => (
            <Anchor
              key={tab.id}
              href={tab.href ?? ''}
              data-keeps-scroll
              aria-current={tab.id === value ? 'page' : undefined}
            >
              {tab.icon}
              {tab.label}
            </Anchor>
          ))}
        </Strip>
        {children && <Panel>{children}</Panel>}
      </div>
    );
  }

  const move = (event: KeyboardEvent): void => {
    const to = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    strip.current?.querySelectorAll('button')[next]?.focus();
    if (tabs[next]) onChange?.(tabs[next].id);
  };

  return (
    <div>
      <Strip ref={strip} role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={id + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === value}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange?.(tab.id)}
          >
            {tab.icon}
            {tab.label}
          </button>
        ))}
      </Strip>
      {children && (
        <Panel role="tabpanel" aria-labelledby={id + value}>
          {children}
        </Panel>
      )}
    </div>
  );
}
