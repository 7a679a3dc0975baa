import { useSandboxCard } from '@houselights/features/checkout';
import { SandboxCardScreen } from '@houselights/ui/checkout';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

export default function SandboxCardPage(): ReactNode {
  return <SandboxCardScreen {...useSandboxCard(useParams().id ?? '')} />;
}
