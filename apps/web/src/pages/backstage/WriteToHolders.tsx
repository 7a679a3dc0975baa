import { useMailings } from '@houselights/features/reach';
import { Mailings } from '@houselights/ui/reach';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

const MailingsOf = ({ id }: { id: string }): ReactNode => <Mailings {...useMailings(id)} />;

export default function WriteToHoldersPage(): ReactNode {
  const { id = '' } = useParams();
  return <MailingsOf key={id} id={id} />;
}
