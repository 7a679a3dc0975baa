import { t } from '@houselights/contracts/i18n';
import type { Destination } from '@houselights/contracts/signIn';
import type { ReactNode } from 'react';
import { Card, LocalTime, Text } from '../../primitives';

export interface LeadsBack {
  /** What the visitor came for, and will be taken back to. */
  destination?: Destination | null;
}

export function DestinationCard({ destination }: LeadsBack): ReactNode {
  if (!destination) return null;
  return (
    <Card padding="compact">
      <Text variant="overline" tone="muted">
        {t('You came for')}
      </Text>
      <Text strong style={{ overflowWrap: 'anywhere' }}>
        <bdi>{destination.title}</bdi>
      </Text>
      {destination.startsAt && (
        <Text variant="small" tone="muted">
          <LocalTime instant={destination.startsAt} format="showtime" />
        </Text>
      )}
    </Card>
  );
}
