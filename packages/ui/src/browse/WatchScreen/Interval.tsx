import type { Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { calendarPath } from '@houselights/contracts/live';
import { CalendarPlus, Lock, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { MainAction, whyUnavailable } from '../../catalogue/Marquee/MainAction';
import { Curtain, Screen } from '../../player/Player/Screen';
import { Button, Countdown, Spinner, Text, useNow } from '../../primitives';
import { useSite } from '../../theme';

/** `signedOut` is a 401, `notEntitled` a 403, `waiting` a 409 (nothing to play yet) and `full` a 503 (no room yet). */
export type WatchStage =
  | { status: 'loading' | 'ready' | 'signedOut' | 'notEntitled' | 'waiting' | 'full' }
  | { status: 'failed'; message: string };

interface IntervalProps {
  item: Video | Program;
  stage: WatchStage;
  onLogIn?: () => void;
  onRetry?: () => void;
}

const Title = ({ children }: { children: string }): ReactNode => (
  <Text as="h2" variant="heading">
    {children}
  </Text>
);

function Waiting({ item, onRetry }: Pick<IntervalProps, 'item' | 'onRetry'>): ReactNode {
  const nowMs = useNow(1000);
  if (item.kind === 'video' || item.state === 'replay')
    return (
      <>
        <Title>{t('Almost ready')}</Title>
        <Text>{t('This recording is still being prepared.')}</Text>
      </>
    );
  if (item.state === 'cancelled')
    return (
      <>
        <Title>{t('This show was cancelled')}</Title>
        {item.price && <Text>{t('Tickets are refunded in full.')}</Text>}
      </>
    );
  if (item.state === 'ended')
    return (
      <>
        <Title>{t('This show did not take place')}</Title>
        <Text>{t('It never went on air, so there is no replay.')}</Text>
      </>
    );
  if (item.state === 'upcoming' && (nowMs === null || nowMs < Date.parse(item.startsAt))) {
    return (
      <>
        <Title>{t('You’re in. The show starts in')}</Title>
        <Countdown to={item.startsAt} onDone={onRetry} />
        <Button
          size="small"
          variant="secondary"
          icon={<CalendarPlus />}
          href={calendarPath(item._id)}
          download=""
        >
          {t('Add to calendar')}
        </Button>
      </>
    );
  }
  return (
    <>
      <Spinner size={32} />
      <Title>{t('Waiting for the stage')}</Title>
      <Text>{t('The show appears here as soon as the host is on air.')}</Text>
    </>
  );
}

/** What fills the player's place while there is nothing to play. */
export function Interval({ item, stage: asked, onLogIn, onRetry }: IntervalProps): ReactNode {
  // There is nothing to log in or to pay for, whatever the stage last said.
  const off = item.kind === 'program' && (item.state === 'cancelled' || item.state === 'ended');
  const stage: WatchStage = off ? { status: 'waiting' } : asked;
  const unavailable = whyUnavailable(item);
  const sells = useSite().payments.cards && item.access === 'paid' && !unavailable;
  return (
    <Screen data-scheme="dark">
      <Curtain image={item.backdrop ?? item.artwork}>
        {stage.status === 'loading' && <Spinner size={40} label={t('Loading')} />}
        {stage.status === 'waiting' && <Waiting item={item} onRetry={onRetry} />}
        {stage.status === 'full' && (
          <>
            <Spinner size={32} />
            <Title>{t('The house is full')}</Title>
            <Text role="status">{t('Stay on this page. It plays as soon as there is room.')}</Text>
          </>
        )}
        {stage.status === 'signedOut' && (
          <>
            <Lock size={28} />
            <Title>{t('Log in to watch')}</Title>
            {sells && <MainAction item={item} />}
            {onLogIn && (
              <Button variant={sells ? 'secondary' : 'primary'} onClick={() => onLogIn()}>
                {t('Log in or sign up')}
              </Button>
            )}
          </>
        )}
        {stage.status === 'notEntitled' && (
          <>
            <Lock size={28} />
            <Title>
              {item.access === 'subscribers'
                ? t('This one is for subscribers')
                : item.access === 'free'
                  ? t('This is not open to you')
                  : item.kind === 'program'
                    ? t('You need a ticket')
                    : t('Buy it to watch it all')}
            </Title>
            {/* A disabled button is too faint to read over artwork. */}
            {item.access !== 'free' &&
              (unavailable ? <Text>{unavailable}</Text> : <MainAction item={item} signedIn />)}
          </>
        )}
        {stage.status === 'failed' && (
          <>
            <Title>{t('This didn’t start')}</Title>
            <Text role="alert">{stage.message}</Text>
            {onRetry && (
              <Button icon={<RotateCw />} onClick={() => onRetry()}>
                {t('Try again')}
              </Button>
            )}
          </>
        )}
      </Curtain>
    </Screen>
  );
}
