import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Avatar from '@mui/material/Avatar';
import Badge from '@mui/material/Badge';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import CardContent from '@mui/material/CardContent';
import Checkbox from '@mui/material/Checkbox';
import Chip from '@mui/material/Chip';
import CircularProgress from '@mui/material/CircularProgress';
import FormControlLabel from '@mui/material/FormControlLabel';
import IconButton from '@mui/material/IconButton';
import LinearProgress from '@mui/material/LinearProgress';
import Link from '@mui/material/Link';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Radio from '@mui/material/Radio';
import Skeleton from '@mui/material/Skeleton';
import Snackbar from '@mui/material/Snackbar';
import Switch from '@mui/material/Switch';
import Tab from '@mui/material/Tab';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Tabs from '@mui/material/Tabs';
import TextField from '@mui/material/TextField';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { Bell, Heart, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { expectStyle } from '../fixtures/styles';
import { Stack } from '../primitives';
import { fonts, vars } from '../theme';

// Every component here is imported straight from MUI and has no styles of its own.
export default {
  title: 'Foundations/Stock MUI components',
  tags: ['!autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

const { color, radius } = vars;
const COLORS = ['primary', 'secondary', 'success', 'info', 'warning', 'error'] as const;
const SEVERITIES = ['info', 'success', 'warning', 'error'] as const;

function Row({ children }: { children: ReactNode }) {
  return (
    <Stack direction="row" gap={3} wrap>
      {children}
    </Stack>
  );
}

const part = (name: string) => document.querySelector(`.Mui${name}`);

export const Buttons: StoryObj = {
  render: () => (
    <Stack>
      {(['contained', 'outlined', 'text'] as const).map((variant) => (
        <Row key={variant}>
          {COLORS.map((name) => (
            <Button key={name} variant={variant} color={name}>{`${variant} ${name}`}</Button>
          ))}
          <Button variant={variant} disabled>
            disabled
          </Button>
        </Row>
      ))}
      <Row>
        <Button size="small">Small</Button>
        <Button size="large" startIcon={<Play />}>
          Large
        </Button>
        <Button loading>Loading</Button>
        <IconButton aria-label="Favorite">
          <Heart />
        </IconButton>
        <IconButton aria-label="Remind me" color="primary">
          <Bell />
        </IconButton>
      </Row>
    </Stack>
  ),
  play: async () => {
    await expectStyle(screen.getByText('contained primary'), {
      textTransform: 'none',
      boxShadow: 'none',
      minHeight: '44px',
      backgroundColor: color.accent,
      color: color.onAccent,
    });
    await expectStyle(screen.getByText('contained warning'), { backgroundColor: color.warning });
    await expectStyle(screen.getByText('text error'), { color: color.danger });
    await expectStyle(screen.getByLabelText('Favorite'), { width: '44px', color: color.text });
  },
};

export const TabsAndChips: StoryObj = {
  render: () => (
    <Stack gap={6}>
      <Tabs value={1} aria-label="Mara Quill">
        <Tab label="Videos" />
        <Tab label="Events" />
        <Tab label="Gallery" />
      </Tabs>
      <Row>
        <Chip label="Music" onClick={fn()} />
        <Chip label="Comedy" color="primary" onClick={fn()} />
        <Chip label="Theatre" variant="outlined" />
        <Chip label="Dance" onDelete={fn()} />
        <Chip label="Jazz" size="small" />
      </Row>
    </Stack>
  ),
  play: async () => {
    await expectStyle(screen.getByText('Events'), { textTransform: 'none', color: color.text });
    await expectStyle(part('Tabs-indicator'), { height: '3px', backgroundColor: color.accent });
    await expectStyle(part('Chip-colorPrimary'), {
      fontWeight: '600',
      backgroundColor: color.accent,
    });
  },
};

export const Alerts: StoryObj = {
  render: () => (
    <Stack gap={3} style={{ maxWidth: 480 }}>
      {(['standard', 'outlined', 'filled'] as const).flatMap((variant) =>
        SEVERITIES.map((severity) => (
          <Alert key={variant + severity} variant={variant} severity={severity}>
            {`${variant} ${severity}`}
          </Alert>
        )),
      )}
      <Alert severity="warning" onClose={fn()}>
        <AlertTitle>Low balance</AlertTitle>
        You need 40 more.
      </Alert>
    </Stack>
  ),
  play: async () => {
    const washes = [color.infoSoft, color.successSoft, color.warningSoft, color.dangerSoft];
    for (const [index, backgroundColor] of washes.entries()) {
      const alert = screen.getAllByRole('alert')[index];
      await expectStyle(alert, { backgroundColor, color: color.text, borderRadius: radius.medium });
    }
    await expectStyle(part('Alert-colorWarning .MuiAlert-icon'), { color: color.warning });
  },
};

export const Fields: StoryObj = {
  name: 'TextField, Checkbox, Radio and Switch',
  render: () => (
    <Stack style={{ maxWidth: 440 }}>
      <TextField label="Name" defaultValue="Robin Ashby" />
      <TextField label="Email" error helperText="Enter an email address." />
      <Row>
        <FormControlLabel control={<Checkbox defaultChecked />} label="Remember me" />
        <FormControlLabel control={<Radio defaultChecked />} label="Monthly" />
        <FormControlLabel control={<Switch defaultChecked />} label="Reminders" />
      </Row>
    </Stack>
  ),
  play: async () => {
    await expectStyle(part('OutlinedInput-root'), {
      borderRadius: radius.medium,
      backgroundColor: color.surface,
    });
    await expectStyle(screen.getByText('Name', { selector: 'label' }), { position: 'static' });
    for (const name of ['Checkbox', 'Radio'])
      await expectStyle(part(`${name}-root`), { color: color.accent });
    await expect(screen.getByLabelText('Reminders')).toBeChecked();
  },
};

export const AvatarBadgeAndProgress: StoryObj = {
  name: 'Avatar, Badge, Skeleton and progress',
  render: () => (
    <Stack gap={6} style={{ maxWidth: 440 }}>
      <Stack direction="row" gap={6}>
        <Avatar>R</Avatar>
        <Badge badgeContent={4} color="primary">
          <Bell />
        </Badge>
        <CircularProgress aria-label="Loading" />
        <CircularProgress aria-label="Saving" variant="determinate" value={70} />
      </Stack>
      <LinearProgress aria-label="Uploading" variant="determinate" value={40} />
      <Skeleton variant="rounded" height={80} />
    </Stack>
  ),
  play: async () => {
    await expectStyle(part('Avatar-root'), {
      backgroundColor: color.accentSoft,
      fontFamily: fonts.display,
    });
    await expectStyle(part('Badge-badge'), { backgroundColor: color.accent, fontWeight: '620' });
    await expectStyle(part('CircularProgress-track'), { opacity: '0.25' });
    await expectStyle(part('LinearProgress-root'), {
      height: '6px',
      backgroundColor: color.border,
    });
    await expectStyle(part('Skeleton-root'), {
      backgroundColor: color.raised,
      borderRadius: radius.medium,
    });
  },
};

export const CardTypographyAndTable: StoryObj = {
  name: 'Card, Typography and Table',
  render: () => (
    <Card style={{ maxWidth: 560 }}>
      <CardContent>
        <Typography variant="overline" color="primary">
          This month
        </Typography>
        <Typography variant="h3" component="h2" gutterBottom>
          Ticket sales
        </Typography>
        <Typography color="textSecondary" gutterBottom>
          Paid out as the <Link href="#terms">terms</Link> say.
        </Typography>
        <Table>
          <TableHead>
            <TableRow>
              <TableCell>Show</TableCell>
              <TableCell align="right">Sold</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {Object.entries({ 'Signal & Noise': 412, 'Late Lanterns': 96 }).map(([show, sold]) => (
              <TableRow key={show}>
                <TableCell>{show}</TableCell>
                <TableCell align="right">{sold}</TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </CardContent>
    </Card>
  ),
  play: async () => {
    await expectStyle(part('Card-root'), {
      boxShadow: 'none',
      borderRadius: radius.large,
      borderTopColor: color.border,
    });
    await expectStyle(screen.getByRole('heading'), { fontFamily: fonts.display });
    await expectStyle(screen.getByRole('link'), { color: color.accent, fontWeight: '520' });
    await expectStyle(screen.getByText('Show'), { color: color.textMuted });
  },
};

export const TooltipAndSnackbar: StoryObj = {
  render: () => (
    <div style={{ padding: '56px 100px' }}>
      <Tooltip open describeChild title="Add to favorites">
        <IconButton aria-label="Favorite">
          <Heart />
        </IconButton>
      </Tooltip>
      <Snackbar
        open
        message="Your reminder is set."
        action={
          <Button variant="text" size="small">
            Undo
          </Button>
        }
      />
    </div>
  ),
  play: async () => {
    await expectStyle(await screen.findByText('Add to favorites'), {
      backgroundColor: color.text,
      color: color.background,
    });
    await expectStyle(part('SnackbarContent-root'), {
      backgroundColor: color.raised,
      color: color.text,
    });
  },
};

export const OpenMenu: StoryObj = {
  name: 'Menu',
  render: () => (
    <Menu open anchorReference="anchorPosition" anchorPosition={{ top: 16, left: 16 }}>
      <MenuItem selected>Newest</MenuItem>
      <MenuItem>Most watched</MenuItem>
      <MenuItem disabled>Leaving soon</MenuItem>
    </Menu>
  ),
  play: async () => {
    await expectStyle(await screen.findByText('Most watched'), {
      minHeight: '44px',
      borderRadius: radius.small,
    });
    await expectStyle(part('Menu-paper'), {
      borderRadius: radius.medium,
      borderTopColor: color.border,
    });
  },
};
