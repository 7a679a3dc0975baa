import { loadEmbed, type EmbedPage } from '@houselights/features/embeds';
import { useItemSharing } from '@houselights/features/reach';
import { ItemSharing } from '@houselights/ui/reach';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadEmbed;

export default function EmbedCodesPage(): ReactNode {
  const { subject } = useLoaderData<EmbedPage>();
  return <ItemSharing {...useItemSharing(subject)} item={subject} published standalone />;
}
