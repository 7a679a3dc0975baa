import { useColorScheme } from '@mui/material/styles';
import { action } from '@storybook/addon-actions';
import type { DocsContainerProps } from '@storybook/blocks';
import type { Decorator, Preview } from '@storybook/react';
import { configure } from '@storybook/test';
import {
  isValidElement,
  lazy,
  Suspense,
  useLayoutEffect,
  useMemo,
  type PropsWithChildren,
  type ReactNode,
} from 'react';
import { addons } from 'storybook/internal/preview-api';
import type { ArgTypesEnhancer } from 'storybook/internal/types';
import { originOf } from './docs/origins';
import { inheritedSwitches, joinFrames } from './toolbar/frames';
import { languageItems, speakLanguage } from './toolbar/languages';
import { obeySwitches } from './toolbar/switches';
import { dropStrayFocus } from './dropStrayFocus';
import { chromaticModes, viewports } from './viewports';
import { voice } from '../packages/contracts/src/i18n';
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
import { createRtlCache } from '../packages/ui/src/rtl';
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

const mirrored = createRtlCache();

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
    <HouselightsProvider
      site={branded}
      linkComponent={StoryLink}
      cache={voice().direction === 'rtl' ? mirrored : undefined}
    >
      <FollowMode mode={mode} />
      <DisplayProvider prices={prices} timeZone="UTC" frozenAtMs={Date.parse(NOW)} {...display}>
        {children}
      </DisplayProvider>
    </HouselightsProvider>
  );
}

const withStage: Decorator = (Story, { globals, parameters, id }) => (
  <Stage
    key={`${id} ${globals.language}`}
    mode={globals.mode}
    brand={globals.brand}
    settings={parameters.site}
    display={parameters.display}
  >
    <Story />
  </Stage>
);

/** A slot that holds text can be typed in. One that holds an element cannot. */
const withoutElementControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => [
      name,
      [initialArgs[name]].flat().some(isValidElement)
        ? { ...argType, control: { disable: true } }
        : argType,
    ]),
  );

// Fetched on demand, so that a story alone loads none of it.
const Container = lazy(() => import('./docs/Container'));
const Page = lazy(() => import('./docs/Page'));

function Docs(props: PropsWithChildren<DocsContainerProps>): ReactNode {
  return (
    <Suspense>
      <Container {...props} />
    </Suspense>
  );
}

joinFrames(addons.getChannel());
obeySwitches(addons.getChannel());

// Long enough for a loaded machine; a play function only waits this long when it is failing.
configure({ asyncUtilTimeout: 15_000 });

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withStage],
  experimental_afterEach: dropStrayFocus,
  argTypesEnhancers: [withoutElementControls],
  loaders: [speakLanguage],
  initialGlobals: {
    mode: 'dark',
    brand: 'houselights',
    language: 'en',
    text: 'normal',
    colors: 'normal',
    ...inheritedSwitches,
  },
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
    language: {
      description: 'Language. Play functions run in English only.',
      toolbar: { icon: 'globe', dynamicTitle: true, items: languageItems },
    },
    text: {
      description: 'The size of text, as a browser’s setting changes it',
      toolbar: {
        icon: 'paragraph',
        dynamicTitle: true,
        items: [
          { value: 'normal', title: 'Text 100 %' },
          { value: 'double', title: 'Text 200 %' },
        ],
      },
    },
    colors: {
      description: 'An imitation of a high-contrast theme',
      toolbar: {
        icon: 'contrast',
        dynamicTitle: true,
        items: [
          { value: 'normal', title: 'Own colours' },
          { value: 'forced', title: 'Forced colours (imitated)' },
        ],
      },
    },
  },
  parameters: {
    docs: {
      container: Docs,
      page: () => <Page />,
      // Keeps Storybook's own printer off: it never ends on elements that are passed inside objects.
      source: { type: 'code' },
      extractArgTypes: (component: unknown) => originOf(component)?.argTypes ?? {},
      extractComponentDescription: (component: unknown) => originOf(component)?.description,
    },
    options: {
      storySort: {
        method: 'alphabetical',
        order: [
          'Introduction',
          'All components',
          'Foundations',
          ['Color', 'Contrast', 'Type', 'Typefaces', 'Space and motion', 'Icons', 'Theme'],
          'Primitives',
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
