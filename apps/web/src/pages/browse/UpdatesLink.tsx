import { loadUpdatesLink, useUpdatesLink } from '@houselights/features/updates';
import { UpdatesResultScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadUpdatesLink;

export default function UpdatesLinkPage(): ReactNode {
  const link = useLoaderData<typeof load>();
  return <UpdatesResultScreen action={link.step} {...useUpdatesLink(link)} />;
}
