import { loadInbox } from '@houselights/features/signIn';
import { InboxScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { useLoaderData, useRevalidator } from 'react-router-dom';

export const load = loadInbox;

export default function InboxPage(): ReactNode {
  const { messages, to } = useLoaderData<typeof load>();
  const { revalidate } = useRevalidator();
  return (
    <InboxScreen messages={{ status: 'ready', data: messages }} to={to} onRefresh={revalidate} />
  );
}
