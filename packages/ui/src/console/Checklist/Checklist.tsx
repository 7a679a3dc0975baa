import {
  CHECKLIST_STEPS,
  type CheckFinding,
  type ChecklistStep,
  type Progress,
} from '@houselights/contracts/checklist';
import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Check, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import {
  Badge,
  Button,
  Card,
  Notice,
  ProgressBar,
  Spinner,
  Stack,
  Text,
  VisuallyHidden,
  type BadgeProps,
} from '../../primitives';
import { type, vars } from '../../theme';
import { stepWords } from './steps';

const { color } = vars;

const Steps = styled('ol')({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& > li': {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    gap: 16,
    paddingBlock: 16,
    borderTop: `1px solid ${color.border}`,
    overflowWrap: 'anywhere',
    '&:last-of-type': { paddingBottom: 0 },
  },
});

const Mark = styled('span')({
  ...type.small,
  display: 'grid',
  placeItems: 'center',
  width: '2em',
  height: '2em',
  border: `1px solid ${color.borderStrong}`,
  borderRadius: '50%',
  color: color.textMuted,
  fontWeight: 650,
  '&[data-next]': { borderColor: color.accent, color: color.accent },
  '&[data-done]': {
    borderColor: 'transparent',
    backgroundColor: color.successSoft,
    color: color.success,
  },
});

const states = (): Record<CheckFinding['state'], [string, BadgeProps['tone']]> => ({
  ok: [t('Fine', { context: 'result of a check' }), 'success'],
  off: [t('Not set up'), 'neutral'],
  warn: [t('Warning'), 'warning'],
  fail: [t('Needs mending'), 'danger'],
});

function Finding({ name, state, text }: CheckFinding): ReactNode {
  const [word, tone] = states()[state];
  return (
    <Text variant="small">
      <Badge tone={tone}>{word}</Badge>{' '}
      <bdi lang="en">
        <strong>{name}</strong> {text}
      </bdi>
    </Text>
  );
}

export interface ChecklistProps extends Fetched<Progress> {
  /** The steps that the server's settings decide. Read apart, because the checks may be slow. */
  checks: Fetched<ChecklistStep[]>;
  /** For the overview: it leaves out the findings that ask for nothing, and shows nothing once it is not wanted there. */
  brief?: boolean;
  /** Takes it off the overview, or puts it back. */
  onHide: (hidden: boolean) => void;
  /** Whether that is under way. */
  hiding?: boolean;
}

function List({
  progress,
  checks,
  brief,
}: Pick<ChecklistProps, 'checks' | 'brief'> & { progress: Progress }): ReactNode {
  const words = stepWords();
  const known = [...(checks.value.status === 'ready' ? checks.value.data : []), ...progress.steps];
  const done = known.filter((step) => step.done).length;
  const all = CHECKLIST_STEPS.length;
  const next = progress.steps.find((step) => !step.done)?.id;
  const tally = t('{done, number} of {all, number} done', { done, all });
  return (
    <Card>
      <Stack gap={4}>
        <Stack gap={2}>
          <Text strong role="status">
            {checks.value.status === 'loading' ? t('Checking the server…') : tally}
          </Text>
          <ProgressBar label={tally} value={(100 * done) / all} />
        </Stack>
        {checks.value.status === 'failed' && <Notice tone="error">{checks.value.message}</Notice>}
        <Steps>
          {CHECKLIST_STEPS.map((id, index) => {
            const step = known.find((one) => one.id === id);
            const { title, detail, way } = words[id];
            const findings = (step?.findings ?? []).filter(
              ({ state }) =>
                !brief ||
                state === 'warn' ||
                state === 'fail' ||
                (state === 'off' && id !== 'server' && !step?.done),
            );
            const waits = !step && checks.value.status === 'loading';
            return (
              <li key={id}>
                <Mark
                  aria-hidden
                  data-done={step?.done || undefined}
                  data-next={id === next || undefined}
                >
                  {waits ? (
                    <Spinner size={14} />
                  ) : step?.done ? (
                    <Check size={16} />
                  ) : (
                    numberFormat().format(index + 1)
                  )}
                </Mark>
                <Stack direction="row" gap={3} justify="space-between" wrap>
                  <Stack gap={1} style={{ flex: '1 1 16rem' }}>
                    <Text strong>
                      {title} {step?.done && <VisuallyHidden>{t('Done')}</VisuallyHidden>}
                    </Text>
                    {!step?.done && (
                      <Text variant="small" tone="muted">
                        {detail}
                      </Text>
                    )}
                    {findings.map((finding) => (
                      <Finding key={finding.name} {...finding} />
                    ))}
                  </Stack>
                  {way && !step?.done && (
                    <Button
                      size="small"
                      variant={id === next ? 'primary' : 'secondary'}
                      href={way.href}
                    >
                      {way.label}
                    </Button>
                  )}
                </Stack>
              </li>
            );
          })}
        </Steps>
      </Stack>
    </Card>
  );
}

/** The steps from an empty site to its first sale. Each ticks itself. */
export function Checklist({
  value,
  onRetry,
  checks,
  brief,
  onHide,
  hiding,
}: ChecklistProps): ReactNode {
  const progress = value.status === 'ready' ? value.data : null;
  if (brief && !progress?.onOverview) return null;
  const unsold = progress?.steps.some(({ id, done }) => id === 'sale' && !done);
  return (
    <Panel
      level={brief ? 2 : 1}
      title={brief ? t('On the way to your first sale') : t('Checklist')}
      lead={t(
        'The first three steps are settings on the server. Restart the site after you change one.',
      )}
      actions={
        <>
          <Button
            size="small"
            variant="secondary"
            icon={<RefreshCw />}
            busy={checks.value.status === 'loading'}
            onClick={() => {
              onRetry();
              checks.onRetry();
            }}
          >
            {t('Check again')}
          </Button>
          {progress && unsold && (
            <Button
              size="small"
              variant="ghost"
              busy={hiding}
              onClick={() => onHide(progress.onOverview)}
            >
              {progress.onOverview ? t('Hide from the overview') : t('Show on the overview')}
            </Button>
          )}
        </>
      }
    >
      <Loaded value={value} skeleton={[560]} onRetry={onRetry}>
        {(read) => <List progress={read} checks={checks} brief={brief} />}
      </Loaded>
    </Panel>
  );
}
