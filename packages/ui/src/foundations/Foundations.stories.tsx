import { BREAKPOINTS } from '@houselights/contracts/constants';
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
import { contrastChecks } from '../tokens';
import { Specimens, Table } from './Specimens';

export default {
  title: 'Foundations',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta;

function Palette({ mode }: { mode: Mode }) {
  const brand = useSite().brand ?? DEFAULT_BRAND;
  const checks = contrastChecks(brand).filter((check) => check.mode === mode);
  return (
    <Page title="Color" lead="The brand gives each mode four colours. The rest are fixed or mixed.">
      <Stack gap={8}>
        <Specimens>
          {Object.entries(colorsFor(mode, brand)).map(([name, hex]) => (
            <li key={name}>
              <i style={{ background: hex }} />
              {name}
              <small>{hex}</small>
            </li>
          ))}
        </Specimens>
        <Heading level={2}>Contrast</Heading>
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
      </Stack>
    </Page>
  );
}

export const Color: StoryObj = { render: (_, { globals }) => <Palette mode={globals.mode} /> };

export const Type: StoryObj = {
  render: () => (
    <Page
      title="Type"
      lead="Bricolage Grotesque for titles and Inter for the rest. Large steps grow with the window, from 360 to 1280 px."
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
