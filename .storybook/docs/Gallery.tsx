import { DocsContext, Heading } from '@storybook/blocks';
import { use, useEffect, useState, type ReactNode } from 'react';
import { SELECT_STORY } from 'storybook/internal/core-events';
import type { IndexEntry, StoryIndex } from 'storybook/internal/types';
import { onSwitch, switchesOn } from '../toolbar/switches';
import { Thumbnail } from './Thumbnail';

/** Groups in the order in which they come, which is the sidebar's. */
function groups<T>(all: T[], keyOf: (one: T) => string): [string, T[]][] {
  return [...new Set(all.map(keyOf))].map((key) => [key, all.filter((one) => keyOf(one) === key)]);
}

const areaOf = (title: string): string => title.replace(/\/[^/]*$/, '');

/** A card for each title in Storybook's own index, so that none can be forgotten. */
export function Gallery(): ReactNode {
  const { channel } = use(DocsContext);
  const [entries, setEntries] = useState<IndexEntry[]>([]);
  const [mode, setMode] = useState(() => switchesOn(channel)?.mode ?? 'dark');
  useEffect(() => onSwitch(channel, (switches) => setMode(switches.mode)), [channel]);
  useEffect(() => {
    void fetch('./index.json')
      .then((answer) => answer.json())
      .then((index: StoryIndex) => setEntries(Object.values(index.entries)));
  }, []);

  const listed = entries.filter(({ tags, title }) => tags?.includes('dev') && title.includes('/'));
  return groups(listed, ({ title }) => areaOf(title)).map(([area, inArea]) => (
    <section key={area}>
      <Heading>{area.replaceAll('/', ': ')}</Heading>
      <div className="docs-gallery sb-unstyled">
        {groups(inArea, ({ title }) => title).map(([title, own]) => {
          const stories = own.filter(({ type }) => type === 'story');
          const { id, type } = own[0] as IndexEntry;
          return (
            <a
              key={title}
              href={`./?path=/${type}/${id}`}
              target="_top"
              onClick={(event) => {
                if (event.metaKey || event.ctrlKey || event.shiftKey) return;
                // A reload would be slower, and would reset the toolbar.
                event.preventDefault();
                channel.emit(SELECT_STORY, { storyId: id });
              }}
            >
              <Thumbnail files={stories.map((story) => `baselines/${story.id}.${mode}.webp`)} />
              <strong>{title.slice(area.length + 1)}</strong>
              <span>{stories.length === 1 ? '1 story' : `${stories.length} stories`}</span>
            </a>
          );
        })}
      </div>
    </section>
  ));
}
