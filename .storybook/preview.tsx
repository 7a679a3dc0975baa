import { useColorScheme } from '@mui/material/styles';
import { action } from '@storybook/addon-actions';
import type { Decorator, Preview } from '@storybook/react';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import { BREAKPOINTS } from '../packages/contracts/src/constants';
import type { Site } from '../packages/contracts/src/site';
import { NOW, prices, site, tidewaterBrand } from '../packages/ui/src/fixtures/site';
import '../packages/ui/src/fonts';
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
  const branded = useMemo(
    () => ({ ...site, brand: brand === 'tidewater' ? tidewaterBrand : null, ...settings }),
    [brand, settings],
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

const viewports = Object.fromEntries(
  Object.entries({ phone: 360, ...BREAKPOINTS }).map(([name, px]) => [
    name,
    { name: `${name} (${px} px)`, styles: { width: `${px}px`, height: '100%' } },
  ]),
);

const preview: Preview = {
  decorators: [withStage],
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
        ],
      },
    },
  },
  parameters: {
    backgrounds: { disable: true },
    viewport: { viewports },
    controls: { expanded: true, sort: 'requiredFirst' },
  },
};

export default preview;
