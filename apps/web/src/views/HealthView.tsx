import { useStreamHealth } from '@houselights/features/studio';
import { StreamHealth } from '@houselights/ui/studio';
import type { ReactNode } from 'react';

export default function HealthView({ id }: { id: string }): ReactNode {
  return <StreamHealth {...useStreamHealth(id)} />;
}
