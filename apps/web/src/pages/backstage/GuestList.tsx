import { useGuestList } from '@houselights/features/guestList';
import { GuestListScreen } from '@houselights/ui/tickets';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

const ListOf = ({ id }: { id: string }): ReactNode => <GuestListScreen {...useGuestList(id)} />;

export default function GuestListPage(): ReactNode {
  const { id = '' } = useParams();
  return <ListOf key={id} id={id} />;
}
