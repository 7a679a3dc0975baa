import { styled } from '@mui/material/styles';
import MuiTab from '@mui/material/Tab';
import MuiTabs from '@mui/material/Tabs';
import { useId, type ReactNode } from 'react';
import { Anchor } from '../Link/Anchor';

/** Tabs that lead to other pages are plain links to a screen reader and to the Tab key. */
const NAVIGATION = { list: { component: 'nav', role: undefined } } as const;
const LINK = {
  component: Anchor,
  role: undefined,
  tabIndex: 0,
  'aria-selected': undefined,
  'data-keeps-scroll': true,
};

/** The strip's scrollbar is hidden by its styles. To measure it, MUI would lay the page out and render again at once. */
const UNMEASURED = { scrollbar: () => null };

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
  const current = tabs.some((tab) => tab.id === value) && value;
  const content = (tab: Tab<Id>) => ({
    value: tab.id,
    label: (
      <>
        {tab.icon}
        {tab.label}
      </>
    ),
  });

  if (tabs.some((tab) => tab.href)) {
    return (
      <div>
        <MuiTabs aria-label={label} value={current} slots={UNMEASURED} slotProps={NAVIGATION}>
          {tabs.map((tab) => (
            <MuiTab
              key={tab.id}
              {...LINK}
              {...content(tab)}
              href={tab.href ?? ''}
              aria-current={tab.id === value ? 'page' : undefined}
            />
          ))}
        </MuiTabs>
        {children && <Panel>{children}</Panel>}
      </div>
    );
  }

  return (
    <div>
      <MuiTabs
        aria-label={label}
        value={current}
        slots={UNMEASURED}
        selectionFollowsFocus
        onChange={(_, chosen: Id) => onChange?.(chosen)}
      >
        {tabs.map((tab) => (
          <MuiTab key={tab.id} id={id + tab.id} {...content(tab)} />
        ))}
      </MuiTabs>
      {children && (
        <Panel role="tabpanel" aria-labelledby={id + value}>
          {children}
        </Panel>
      )}
    </div>
  );
}
