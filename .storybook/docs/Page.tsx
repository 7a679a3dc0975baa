import {
  Anchor,
  Canvas,
  Controls,
  Description,
  DocsContext,
  Heading,
  Markdown,
  Subheading,
  Title,
  useOf,
} from '@storybook/blocks';
import type { StoryContext } from '@storybook/react';
import { use, useEffect, useState, type ReactNode } from 'react';
import { SELECT_STORY, STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { PreparedStory } from 'storybook/internal/types';
import { GUIDANCE, type Guidance } from '../guidance';
import { originOf, sourcePath } from './origins';
import { storyCode } from './storyCode';

const TOPICS: [keyof Guidance, string][] = [
  ['use', 'When to use it'],
  ['avoid', 'When not to'],
  ['do', 'Do'],
  ['dont', 'Don’t'],
  ['keyboard', 'Keyboard'],
  ['reader', 'Screen reader'],
];

function Usage({ guidance }: { guidance: Guidance }): ReactNode {
  return (
    <>
      <Heading>Usage</Heading>
      <div className="docs-usage">
        {TOPICS.map(([topic, title]) => (
          <section key={topic} data-topic={topic}>
            <h3>{title}</h3>
            <Markdown options={{ forceBlock: true }}>{guidance[topic]}</Markdown>
          </section>
        ))}
      </div>
    </>
  );
}

function Sources({ components }: { components: unknown[] }): ReactNode {
  const files = new Set(components.flatMap((component) => originOf(component)?.file ?? []));
  return (
    files.size > 0 && (
      <p className="docs-links">
        Source:
        {[...files].map((file) => (
          <a key={file} href={sourcePath(file)} target="_blank" title={file}>
            {file.replace('packages/ui/src/', '')}
          </a>
        ))}
      </p>
    )
  );
}

/** A story with its code. The first on the page follows the controls; the rest keep their own args. */
function Example({ story, first = false }: { story: PreparedStory; first?: boolean }): ReactNode {
  const docs = use(DocsContext);
  const [args, setArgs] = useState(first ? docs.getStoryContext(story).args : story.initialArgs);
  useEffect(() => {
    const follow = (update: { storyId: string; args: typeof args }): void => {
      if (first && update.storyId === story.id) setArgs(update.args);
    };
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs.channel, first, story.id]);
  // Printing renders, so it cannot be done while React is rendering.
  const [code, setCode] = useState('');
  useEffect(() => {
    setCode(storyCode({ ...docs.getStoryContext(story), loaded: {}, args } as StoryContext));
  }, [docs, story, args]);
  return (
    <Anchor storyId={story.id}>
      <Subheading>{story.name}</Subheading>
      <Description of={story.moduleExport} />
      <Canvas
        of={story.moduleExport}
        story={{ __primary: first, __forceInitialArgs: !first }}
        source={{ code: code || ' ', language: 'tsx' }}
        additionalActions={[
          {
            title: story.playFunction ? 'Open and play' : 'Open',
            onClick: () => docs.channel.emit(SELECT_STORY, { storyId: story.id }),
          },
        ]}
      />
    </Anchor>
  );
}

/** The Docs page of every component. */
export default function Page(): ReactNode {
  const { title, component, subcomponents = {} } = useOf('meta', ['meta']).preparedMeta;
  const [first, ...others] = use(DocsContext).componentStories();
  const guidance = GUIDANCE[title];
  return (
    <>
      <Title />
      <Description of="meta" />
      <Sources components={[component, ...Object.values(subcomponents)]} />
      {first && <Example story={first} first />}
      {guidance && <Usage guidance={guidance} />}
      {component && <Heading>Props</Heading>}
      <Controls />
      {others.length > 0 && <Heading>States</Heading>}
      {others.map((story) => (
        <Example key={story.id} story={story} />
      ))}
    </>
  );
}
