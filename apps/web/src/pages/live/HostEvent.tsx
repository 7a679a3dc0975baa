import { useEventForm } from '@houselights/features/hosting';
import { HostEventScreen } from '@houselights/ui/hosting';
import { EventActions } from '@houselights/ui/live';
import { useSite } from '@houselights/ui/theme';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

export default function HostEvent(): ReactNode {
  const { id } = useParams();
  const { hosted, onCancel, ...form } = useEventForm(id, useSite());
  return (
    <HostEventScreen
      key={id}
      {...form}
      mayEdit={!hosted?.stageOnly}
      approval={hosted?.approval}
      actions={hosted && <EventActions event={hosted} onCancel={onCancel} />}
    />
  );
}
