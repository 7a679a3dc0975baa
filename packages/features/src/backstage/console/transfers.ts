import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { CardTransfer, ConnectOverview } from '@houselights/contracts/payouts';
import type { Paged } from '@houselights/contracts/studio';
import { useData, usePaged, type Data } from '../backstage';
import { useWorking } from '../changes';
import { pauseAsked, transferAsked, transfersFeature } from './transferSagas';

interface TransfersPage extends Data<ConnectOverview> {
  records: Paged<CardTransfer>;
  /** Only where the site pays through Stripe Connect. */
  stripe?: {
    working: string[];
    onTransfer(id: string): void;
    onPause(id: string, paused: boolean): void;
  };
}

export function useTransfers(): TransfersPage {
  const [working, send] = useWorking(transfersFeature);
  const { value, onRetry } = useData<AnswerData<'connectOverview'>>('/api/admin/connect');
  const records = usePaged<AnswerRow<'cardTransferPage'>>('/api/admin/transfers');
  if (value.status !== 'ready' || !value.data.terms) return { value, onRetry, records };
  const stripe = {
    working,
    onTransfer: (id: string) => send(transferAsked(id)),
    onPause: (id: string, paused: boolean) => send(pauseAsked({ id, paused })),
  };
  return { value, onRetry, records, stripe };
}
