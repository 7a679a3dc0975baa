import { useColorScheme } from '@mui/material/styles';
import { action } from '@storybook/addon-actions';
import { DocsContainer, type DocsContainerProps } from '@storybook/blocks';
import type { Decorator, Preview } from '@storybook/react';
import { configure } from '@storybook/test';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { docsTheme } from './docsTheme';
import { dropStrayFocus } from './dropStrayFocus';
import { chromaticModes, viewports } from './viewports';
import type { Site } from '../packages/contracts/src/site';
import {
  concertHallBrand,
  NOW,
  prices,
  site,
  tidewaterBrand,
} from '../packages/ui/src/fixtures/site';
import '../packages/ui/src/fonts';
import { useDraftBrand } from '../packages/ui/src/foundations/draftBrand';
import {
  DisplayProvider,
  HouselightsProvider,
  type Display,
  type LinkComponentProps,
  type Mode,
} from '../packages/ui/src/theme';

/** Reports where it would go, instead of leaving the story. */
function StoryLink({ onClick, ...rest }: LinkComponentProps): ReactNode {
  return (
    <a
      {...rest}
      onClick={(event) => {
        onClick?.(event);
        if (!event.defaultPrevented) action('navigate')(rest.href);
        event.preventDefault();
      }}
    />
  );
}

function FollowMode({ mode }: { mode: Mode }): null {
  const { setMode } = useColorScheme();
  useLayoutEffect(() => setMode(mode), [mode, setMode]);
  return null;
}

interface StageProps {
  mode: Mode;
  brand: string;
  settings?: Partial<Site>;
  display?: Partial<Display>;
  children: ReactNode;
}

function Stage({ mode, brand, settings, display, children }: StageProps): ReactNode {
  const draft = useDraftBrand();
  const chosen =
    { tidewater: tidewaterBrand, concertHall: concertHallBrand, edited: draft }[brand] ?? null;
  const branded = useMemo(
    () => ({ ...site, name: chosen?.name ?? site.name, brand: chosen, ...settings }),
    [chosen, settings],
  );
  return (
    <HouselightsProvider site={branded} linkComponent={StoryLink}>
      <FollowMode mode={mode} />
      <DisplayProvider prices={prices} timeZone="UTC" frozenAtMs={Date.parse(NOW)} {...display}>
        {children}
      </DisplayProvider>
    </HouselightsProvider>
  );
}

const withStage: Decorator = (Story, { globals, parameters, id }) => (
  <Stage
    key={id}
    mode={globals.mode}
    brand={globals.brand}
    settings={parameters.site}
    display={parameters.display}
  >
    <Story />
  </Stage>
);

/** Storybook's docs pages have a theme of their own, which must follow the mode or text is white on white. */
function Docs({ context, children }: PropsWithChildren<DocsContainerProps>): ReactNode {
  const [mode, setMode] = useState<Mode>(
    () =>
      context.channel.last(GLOBALS_UPDATED)?.[0].globals.mode ??
      context.channel.last('setGlobals')?.[0].globals.mode ??
      'dark',
  );
  useEffect(() => {
    const follow = ({ globals }: { globals: { mode: Mode } }): void => setMode(globals.mode);
    context.channel.on(GLOBALS_UPDATED, follow);
    return () => context.channel.off(GLOBALS_UPDATED, follow);
  }, [context.channel]);
  return (
    <DocsContainer context={context} theme={docsTheme(mode)}>
      {children}
    </DocsContainer>
  );
}

// Long enough for a loaded machine; a play function only waits this long when it is failing.
configure({ asyncUtilTimeout: 15_000 });

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withStage],
  experimental_afterEach: dropStrayFocus,
  initialGlobals: { mode: 'dark', brand: 'houselights' },
  globalTypes: {
    mode: {
      description: 'Light or dark',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'dark', title: 'Dark', icon: 'moon' },
          { value: 'light', title: 'Light', icon: 'sun' },
        ],
      },
    },
    brand: {
      description: 'Brand',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          { value: 'houselights', title: 'Houselights' },
          { value: 'tidewater', title: 'Tidewater' },
          { value: 'concertHall', title: 'Concert hall' },
          { value: 'edited', title: 'Your edits' },
        ],
      },
    },
  },
  parameters: {
    // Source as it is written: printing it from elements that are passed inside objects never ends.
    docs: { container: Docs, source: { type: 'code' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Foundations',
          ['Color', 'Contrast', 'Type', 'Typefaces', 'Space and motion', 'Icons', 'Theme'],
          'Primitives',
          'Catalogue',
          'Shell',
          '*',
          'Screens',
        ],
      },
    },
    viewport: { viewports },
    chromatic: { modes: chromaticModes },
    controls: { expanded: true, sort: 'requiredFirst' },
  },
};

export default preview;
