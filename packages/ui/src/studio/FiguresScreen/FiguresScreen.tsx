import { isolate, t } from '@houselights/contracts/i18n';
import type { ItemFigures } from '@houselights/contracts/insight';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Page, Stack, Text } from '../../primitives';
import { rich, useSite } from '../../theme';
import { HealthCharts } from '../StreamHealth/HealthCharts';
import { Audience } from './Audience';
import { SalesTable } from './SalesTable';

export interface FiguresScreenProps extends Fetched<ItemFigures> {
  /** The show's or the video's id. */
  id: string;
  /** The attendee list is being fetched. */
  saving: boolean;
  /** Called to save the attendee list as a file. */
  onSaveAttendees: () => void;
}

function Sales({ figures, path }: { figures: ItemFigures; path: string }): ReactNode {
  const { byTier, bySource } = figures;
  const example = `${useSite().url}${path}?ref=poster`;
  return (
    <Panel
      level={2}
      title={t('Sales')}
      lead={
        byTier.length > 0
          ? t('What buyers paid, with tax and less refunds. Of a pass, only this part counts.')
          : t('Nothing has been sold.')
      }
    >
      {byTier.length > 0 && (
        <Stack direction="row" align="flex-start" wrap>
          <SalesTable
            name={t('Sales by tier')}
            by={t('Tier')}
            unnamed={t('Standard', { context: 'name of an offer' })}
            rows={byTier}
          />
          <SalesTable
            name={t('Sales by link')}
            by={t('Came from')}
            unnamed={t('No link')}
            rows={bySource}
          />
        </Stack>
      )}
      <Text variant="small" tone="muted">
        {rich('To tell your links apart, give each a name of its own: {example}', {
          example: (
            <bdi dir="ltr" style={{ overflowWrap: 'anywhere' }}>
              {example}
            </bdi>
          ),
        })}
      </Text>
    </Panel>
  );
}

/** Who watched and bought one show or video, for those whose work it is. */
export function FiguresScreen(props: FiguresScreenProps): ReactNode {
  const { id, value, onRetry, saving, onSaveAttendees } = props;
  const known = value.status === 'ready' ? value.data : null;
  const path = `/${known?.kind}/${id}`;
  return (
    <Page width="medium">
      <Panel
        title={t('Figures')}
        lead={known && t('Who watched and bought {title}.', { title: isolate(known.title) })}
        actions={
          known && (
            <>
              <Button variant="secondary" href={path}>
                {t('View', { context: 'verb' })}
              </Button>
              {Boolean(known.attendees) && (
                <Button
                  variant="secondary"
                  icon={<Download />}
                  busy={saving}
                  onClick={() => onSaveAttendees()}
                >
                  {t('Attendee list (CSV)')}
                </Button>
              )}
            </>
          )
        }
      >
        <Loaded value={value} skeleton={[140, 240, 200]} onRetry={onRetry}>
          {(figures) => (
            <Stack gap={8}>
              <Audience figures={figures} />
              <Sales figures={figures} path={path} />
              {figures.health.points.length > 0 && (
                <Panel level={2} title={t('Stream health')}>
                  <HealthCharts history={figures.health} heading="average" />
                </Panel>
              )}
            </Stack>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
