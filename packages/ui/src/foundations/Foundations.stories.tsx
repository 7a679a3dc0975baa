import { BREAKPOINTS } from '@houselights/contracts/constants';
import { BUNDLED_TYPEFACES } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import type { Meta, StoryObj } from '@storybook/react';
import {
  Bell,
  CalendarDays,
  Check,
  Coins,
  Compass,
  Film,
  Gem,
  Grip,
  Heart,
  House,
  Lock,
  Play,
  Radio,
  RectangleGoggles,
  RotateCw,
  Search,
  Settings,
  Share2,
  ShoppingBag,
  Star,
  Ticket,
  TvMinimalPlay,
  Wallet,
  X,
} from 'lucide-react';
import { Badge, Heading, Page, Stack, Text } from '../primitives';
import { colorsFor, DEFAULT_BRAND, useSite, vars, type Mode } from '../theme';
import {
  durationsMs,
  EASING,
  GRID_PX,
  SPACE_STEPS,
  typeScale,
  type TypeStyle,
} from '../theme/tokens';
import { familiesFor, typefacesFor } from '../theme/typefaces';
import { contrastChecks } from '../tokens';
import { Specimens, Table } from './Specimens';

export default {
  title: 'Foundations',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

function Palette({ mode }: { mode: Mode }) {
  const brand = useSite().brand ?? DEFAULT_BRAND;
  return (
    <Page
      title="Color"
      lead="The brand gives each mode its accent, surfaces, text and status colours. The rest are mixed from those."
    >
      <Specimens>
        {Object.entries(colorsFor(mode, brand)).map(([name, hex]) => (
          <li key={name}>
            <i style={{ background: hex }} />
            {name}
            <small>{hex}</small>
          </li>
        ))}
      </Specimens>
    </Page>
  );
}

function Ratios({ mode }: { mode: Mode }) {
  const checks = contrastChecks(useSite().brand ?? DEFAULT_BRAND).filter(
    (check) => check.mode === mode,
  );
  return (
    <Page title="Contrast" lead="Each ink on everything that it may stand on, against WCAG 2.2 AA.">
      <Table>
        <thead>
          <tr>
            <th>Ink</th>
            <th>Needs</th>
            <th>Reaches</th>
          </tr>
        </thead>
        <tbody>
          {[...new Set(checks.map(({ ink }) => ink))].map((ink) => {
            const own = checks.filter((check) => check.ink === ink);
            return (
              <tr key={ink}>
                <th scope="row">{ink}</th>
                <td>{own[0]?.least}:1</td>
                <td>
                  <Stack direction="row" gap={2} wrap>
                    {own.map(({ fill, ratio, passes }) => (
                      <Badge key={fill} tone={passes ? 'neutral' : 'danger'}>
                        {passes ? <Check /> : <X />}
                        {ratio.toFixed(1)} on {fill}
                      </Badge>
                    ))}
                  </Stack>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Page>
  );
}

export const Color: StoryObj = { render: (_, { globals }) => <Palette mode={globals.mode} /> };

export const Contrast: StoryObj = { render: (_, { globals }) => <Ratios mode={globals.mode} /> };

function TypeScale() {
  const { display, body } = typefacesFor(useSite().brand);
  return (
    <Page
      title="Type"
      lead={`${display.family} for titles and ${body.family} for the rest. Large steps grow with the window, from 360 to 1280 px.`}
    >
      <Table>
        <tbody>
          {Object.entries(typeScale).map(
            ([
              name,
              {
                px: [least, most],
                weight,
                leading,
              },
            ]) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  <small>
                    {least === most ? least : `${least}–${most}`} px · {weight} · ×{leading}
                  </small>
                </th>
                <td>
                  <Text variant={name as TypeStyle}>Doors open at eight</Text>
                </td>
              </tr>
            ),
          )}
        </tbody>
      </Table>
    </Page>
  );
}

export const Type: StoryObj = { render: () => <TypeScale /> };

export const Typefaces: StoryObj<{ sample: string }> = {
  args: { sample: 'Doors open at eight, tickets from $24.99' },
  parameters: { controls: { disable: false } },
  render: ({ sample }) => (
    <Page
      title="Typefaces"
      lead="A brand chooses two of these, or brings its own. A browser fetches only those that it shows."
    >
      <Stack gap={6}>
        {BUNDLED_TYPEFACES.map((family) => {
          const fontFamily = familiesFor({
            ...DEFAULT_BRAND,
            typefaces: { body: { family } },
          }).body;
          return (
            <Stack key={family} gap={1}>
              <Text variant="title" style={{ fontFamily }}>
                {family}
              </Text>
              <Text style={{ fontFamily }}>{sample}</Text>
            </Stack>
          );
        })}
      </Stack>
    </Page>
  ),
};

const Runway = styled('button')({
  width: '100%',
  padding: 8,
  border: 0,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.raised,
  containerType: 'inline-size',
  '& span': {
    display: 'block',
    width: 28,
    height: 28,
    borderRadius: '50%',
    backgroundColor: vars.color.accent,
    transition: `translate cubic-bezier(${EASING.join()})`,
  },
  '&:is(:hover, :focus) span': { translate: 'calc(100cqw - 28px)' },
});

function Measures() {
  const { radii } = useSite().brand ?? DEFAULT_BRAND;
  const lit = { background: vars.color.accent, border: 0 };
  return (
    <Page
      title="Space and motion"
      lead={`Everything sits on a ${GRID_PX} px grid, with three radii and one easing curve.`}
    >
      <Stack gap={6}>
        <Heading level={2}>Spacing</Heading>
        <Specimens>
          {SPACE_STEPS.map((step) => (
            <li key={step}>
              <i style={{ ...lit, width: step * GRID_PX, height: 24, borderRadius: 0 }} />
              Step {step}
              <small>{step * GRID_PX} px</small>
            </li>
          ))}
        </Specimens>
        <Heading level={2}>Radii</Heading>
        <Specimens>
          {Object.entries(radii).map(([name, px]) => (
            <li key={name}>
              <i style={{ ...lit, borderRadius: px }} />
              {name}
              <small>{px} px</small>
            </li>
          ))}
        </Specimens>
        <Heading level={2}>Breakpoints</Heading>
        <Specimens>
          {Object.entries(BREAKPOINTS).map(([name, px]) => (
            <li key={name}>
              {name}
              <small>from {px} px</small>
            </li>
          ))}
        </Specimens>
        <Heading level={2}>Motion</Heading>
        <Text tone="muted">
          Point at a track to run it. Nothing moves for someone who asks for reduced motion.
        </Text>
        <Specimens>
          {Object.entries(durationsMs).map(([name, ms]) => (
            <li key={name}>
              <Runway aria-label={`Run ${name}`}>
                <span style={{ transitionDuration: `${ms}ms` }} />
              </Runway>
              {name}
              <small>{ms} ms</small>
            </li>
          ))}
        </Specimens>
      </Stack>
    </Page>
  );
}

export const SpaceAndMotion: StoryObj = { name: 'Space and motion', render: () => <Measures /> };

const ICONS = {
  Home: House,
  Explore: Compass,
  Channel: TvMinimalPlay,
  Star,
  Live: Radio,
  Search,
  Events: CalendarDays,
  More: Grip,
  Play,
  Preview: Film,
  Favorite: Heart,
  Share: Share2,
  Reminder: Bell,
  Ticket,
  Subscribers: Gem,
  Buy: ShoppingBag,
  Tokens: Coins,
  Wallet,
  Locked: Lock,
  Headset: RectangleGoggles,
  Settings,
  Retry: RotateCw,
  Done: Check,
  Close: X,
};

export const Icons: StoryObj = {
  render: () => (
    <Page
      title="Icons"
      lead="Lucide outlines: 18 px beside a label, 20 px alone. These keep one meaning throughout the product."
    >
      <Specimens style={{ rowGap: 32 }}>
        {Object.entries(ICONS).map(([meaning, Icon]) => (
          <li key={meaning}>
            <Icon style={{ marginBottom: 8 }} />
            {meaning}
            <small>{Icon.displayName}</small>
          </li>
        ))}
      </Specimens>
    </Page>
  ),
};
