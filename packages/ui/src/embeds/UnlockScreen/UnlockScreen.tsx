import type { Submission } from '@houselights/contracts/api';
import type { Program, Video } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { playPath } from '@houselights/contracts/paths';
import { Gem, MonitorPlay } from 'lucide-react';
import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { PickerSkeleton } from '../../browse/DetailsScreen/Counter';
import { Eyebrow } from '../../catalogue/Marquee/Eyebrow';
import { Button, Card, Heading, Notice, Page, Stack, Text } from '../../primitives';
import { whyOff } from '../Frame';

export interface UnlockScreenProps {
  /** What the frame plays. */
  item: Video | Program;
  /** Whether this visitor may watch it. `signedOut` may yet turn out to. */
  standing: 'unknown' | 'signedOut' | 'notEntitled' | 'entitled';
  /** A TicketPicker, which may be lazy. */
  counter: ReactNode;
  /** The visitor is back from a card page, so the picker stays, to say how that went. */
  returning?: boolean;
  /** Where the handing back to the frame stands. */
  submission: Submission;
  /** Lets the frame play. Without it the address names no frame, and only this site's player is offered. */
  onHandBack?: () => void;
  /** Called by "Log in". */
  onLogIn: () => void;
}

function HandBack({ item, submission, onHandBack }: UnlockScreenProps): ReactNode {
  if (submission.status === 'succeeded')
    return (
      <Notice tone="success" title={t('The player is unlocked')}>
        {t('Close this window, and go back to the website that you came from.')}
      </Notice>
    );
  return (
    <Card>
      <Stack gap={4}>
        <Heading level={2} variant="subheading">
          {t('You’re in')}
        </Heading>
        {onHandBack && (
          <Text tone="muted">
            {t(
              'The player that opened this window can now play it for you. That website learns nothing of your account. If someone sent you this link, watch here instead.',
            )}
          </Text>
        )}
        {submission.status === 'failed' && <Notice tone="error">{submission.message}</Notice>}
        <Stack direction="row" gap={3} wrap>
          {onHandBack && (
            <Button
              icon={<MonitorPlay />}
              busy={submission.status === 'busy'}
              onClick={() => onHandBack()}
            >
              {t('Watch in that player')}
            </Button>
          )}
          <Button variant={onHandBack ? 'secondary' : 'primary'} href={playPath(item)}>
            {t('Watch here')}
          </Button>
        </Stack>
      </Stack>
    </Card>
  );
}

/** The site's own window, in which an embed's viewer pays or logs in, and is then handed back. */
export function UnlockScreen(props: UnlockScreenProps): ReactNode {
  const { item, standing, counter, returning = false, onLogIn } = props;
  // A payment makes the viewer an owner, and its receipt must not vanish with that.
  const [used, setUsed] = useState(false);
  const off = whyOff(item);
  const isIn = standing === 'entitled';
  const hasBought = isIn && (used || returning);
  const next = useRef<HTMLDivElement>(null);
  // The pay button was far below the next step.
  useEffect(() => {
    if (hasBought) next.current?.focus();
  }, [hasBought]);
  return (
    <Page width="medium">
      <Stack gap={6}>
        <Stack gap={2}>
          <Eyebrow item={item} />
          <Heading level={1} dir="auto" style={{ overflowWrap: 'anywhere' }}>
            {item.title}
          </Heading>
        </Stack>
        {off ? (
          <Notice>{off}</Notice>
        ) : standing === 'unknown' ? (
          <PickerSkeleton />
        ) : (
          <>
            {isIn && (
              <div ref={next} tabIndex={-1} style={{ outline: 'none' }}>
                <HandBack {...props} />
              </div>
            )}
            {standing === 'signedOut' && (
              <Card padding="compact">
                <Stack direction="row" justify="space-between" wrap>
                  <Text tone="muted">{t('Do you have it already?')}</Text>
                  <Button variant="secondary" size="small" onClick={() => onLogIn()}>
                    {t('Log in')}
                  </Button>
                </Stack>
              </Card>
            )}
            {item.access === 'subscribers' && !isIn && (
              <Button size="large" href="/upgrade" icon={<Gem />}>
                {t('Subscribe to watch')}
              </Button>
            )}
            {item.access === 'paid' && (!isIn || hasBought) && (
              <Stack as="section" gap={4} onFocus={() => setUsed(true)}>
                <Heading level={2}>{item.kind === 'program' ? t('Tickets') : t('Buy')}</Heading>
                <Suspense fallback={<PickerSkeleton />}>{counter}</Suspense>
              </Stack>
            )}
          </>
        )}
      </Stack>
    </Page>
  );
}
