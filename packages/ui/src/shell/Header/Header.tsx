import type { User } from '@houselights/contracts/accounts';
import { SOURCE_LANGUAGE, t, voice } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { CircleUserRound, Grip, LogIn, Search, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor, Avatar, Button, IconButton } from '../../primitives';
import { down, sizes, transition, translucent, up, vars } from '../../theme';
import { FORCED_COLORS } from '../../theme/components/rules';
import { currentIf, onAirLabel, useSections } from '../MobileNav/sections';
import { QuickBar } from '../QuickBar/QuickBar';
import { ThemeSwitch } from '../ThemeSwitch/ThemeSwitch';
import { Bar } from './Bar';
import { Dropdown } from './Dropdown';
import { EventsMenu } from './EventsMenu';
import { crampedAt } from './room';

const { color } = vars;

const hidden = { display: 'none' };
const ACCOUNT_WIDTH = '10.25rem';

/** Shown from a breakpoint up, unless enlarged text has taken the room. */
const from = (breakpoint: 'md' | 'lg' | 'xl') => ({
  ...hidden,
  [up[breakpoint]]: { display: 'flex' },
  [crampedAt(breakpoint)]: hidden,
});

const Root = styled(Bar)({
  '& .from-sm': { ...hidden, [up.sm]: { display: 'flex' } },
  '& .from-xl': {
    ...from('xl'),
    marginInline: 4,
    paddingInline: 4,
    borderInline: `1px solid ${color.border}`,
  },
  // A wordmark takes the room of the events menu's word, until there is room for both.
  '&:has([data-wordmark]) .word': { [down.xl]: hidden },
  // Other languages' words are longer, as an operator's may be. What the More panel also holds gives way before the site's name does.
  '&[data-translated]': {
    [down['2xl']]: { '& .from-xl': hidden },
    [up.md]: { [down.xl]: { '& .word, & .from-sm': hidden, '& nav a': { paddingInline: 8 } } },
  },
  '& .from-md': { ...from('md'), alignItems: 'center', gap: 4, minWidth: 0 },
  '& .below-md': { [up.md]: hidden, [crampedAt('md')]: { display: 'block' } },
  // As wide for a guest as for a user, so that signing in after hydration moves nothing.
  '& .account': {
    display: 'flex',
    justifyContent: 'flex-end',
    flexShrink: 0,
    [up.md]: { minWidth: ACCOUNT_WIDTH, marginLeft: 4 },
    [crampedAt('md')]: { minWidth: 0 },
    // The name gives way to the bell, until there is room for both.
    '& > * + button': { [down.xl]: { maxWidth: `calc(${ACCOUNT_WIDTH} - ${sizes.target}px)` } },
  },
});

const guestRows = () => [
  { icon: <LogIn />, label: t('Log in'), href: '/login' },
  { icon: <UserRoundPlus />, label: t('Sign up'), note: t('It’s free'), href: '/signup' },
];

const Links = styled('nav')({
  ...from('lg'),
  flex: '1 0 auto',
  marginLeft: 16,
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: 7,
    height: sizes.target,
    paddingInline: 12,
    borderRadius: vars.radius.small,
    color: color.textMuted,
    fontSize: '0.9375rem',
    fontWeight: 580,
    textDecoration: 'none',
    transition: transition('color'),
    '&:hover, &[aria-current]': { color: color.text },
    '&[aria-current]': { textDecoration: `underline 2px ${color.accent}`, textUnderlineOffset: 10 },
  },
  // The operator's own names are cut short, the longest first, and not the site's.
  '&[data-crowded]': {
    flexBasis: 0,
    minWidth: 0,
    '& a': { flex: '1 1 0', minWidth: 0, maxWidth: 'max-content', '&::before': { flexShrink: 0 } },
    '& bdi': { overflowX: 'clip', minWidth: 0, textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  },
  '& a[href="/live"]': {
    color: color.accent,
    '&::before': { content: '""', width: 8, height: 8, border: '2px solid', borderRadius: '50%' },
    '&[data-on-air]': {
      color: color.danger,
      '&::before': {
        backgroundColor: 'currentColor',
        [FORCED_COLORS]: { borderWidth: 4 },
        boxShadow: `0 0 0 3px ${translucent(color.danger, 25)}`,
      },
    },
  },
});

const Me = styled(Button)({
  '&&': {
    padding: '4px 5px',
    flexShrink: 1,
    minWidth: 0,
    maxWidth: ACCOUNT_WIDTH,
    fontSize: '0.875rem',
    [up.md]: { paddingLeft: 12 },
    [crampedAt('md')]: { paddingLeft: 5 },
  },
  '& .who': {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    [down.md]: hidden,
    [crampedAt('md')]: hidden,
  },
});

export interface HeaderProps {
  /** The current path, which marks its link. */
  path: string;
  /** The signed-in user, or null for a guest. While `instantLiveId` is set, the events menu offers to stop. */
  user: Pick<User, 'userName' | 'avatar' | 'avatarColor' | 'instantLiveId'> | null;
  /** Whether any show is on air, which lights the Live link. */
  liveActive?: boolean;
  /** False leaves out "Go Live Now" and "Host Event", for someone whom no plan would let host. */
  hosting?: boolean;
  /** Stands before the avatar: a NotificationBell. */
  bell?: ReactNode;
  /** Called by the search icon. */
  onOpenSearch: () => void;
  /** Called by the dots icon, for the secondary panel. */
  onOpenMore: () => void;
  /** Called by the avatar, for the account panel. */
  onOpenAccount: () => void;
  /** Called by "Go Live Now", and by "Stop Live". */
  onGoLive: () => void;
}

/** Use it as the `header` of the default and scroller layouts. The panels that it opens are in `panels`. */
export function Header({
  path,
  user,
  liveActive = false,
  hosting = true,
  bell,
  onOpenSearch,
  onOpenMore,
  onOpenAccount,
  onGoLive,
}: HeaderProps): ReactNode {
  const { sections, crowded } = useSections();
  return (
    <Root data-translated={crowded || voice().language !== SOURCE_LANGUAGE || undefined}>
      <Links aria-label={t('Main')} data-crowded={crowded || undefined}>
        {sections.map(({ href, title }, index) => {
          const onAir = href === '/live' && liveActive;
          return (
            <Anchor
              key={index}
              href={href}
              aria-current={currentIf(path, href)}
              aria-label={onAir ? onAirLabel(title) : undefined}
              data-on-air={onAir || undefined}
            >
              <bdi>{title}</bdi>
            </Anchor>
          );
        })}
      </Links>
      <IconButton label={t('Search')} aria-haspopup="dialog" onClick={() => onOpenSearch()}>
        <Search />
      </IconButton>
      <EventsMenu
        path={path}
        hosting={hosting}
        streaming={Boolean(user?.instantLiveId)}
        onGoLive={onGoLive}
      />
      <div className="from-xl">
        <QuickBar />
      </div>
      <div className="from-sm">
        <ThemeSwitch />
      </div>
      <IconButton label={t('More')} aria-haspopup="dialog" onClick={() => onOpenMore()}>
        <Grip />
      </IconButton>
      <div className="account">
        {user && bell}
        {user ? (
          <Me
            variant="ghost"
            aria-label={t('Account: {userName}', { userName: user.userName })}
            aria-haspopup="dialog"
            onClick={() => onOpenAccount()}
          >
            <span className="who" dir="auto">
              {user.userName}
            </span>
            <Avatar name={user.userName} src={user.avatar} color={user.avatarColor} size={32} />
          </Me>
        ) : (
          <>
            <div className="from-md">
              <Button variant="ghost" size="small" href="/login">
                {t('Log in')}
              </Button>
              <Button size="small" href="/signup">
                {t('Sign up')}
              </Button>
            </div>
            <div className="below-md">
              <Dropdown
                label={t('Log in or sign up')}
                path={path}
                rows={guestRows()}
                trigger={(props) => (
                  <IconButton {...props}>
                    <CircleUserRound />
                  </IconButton>
                )}
              />
            </div>
          </>
        )}
      </div>
    </Root>
  );
}
