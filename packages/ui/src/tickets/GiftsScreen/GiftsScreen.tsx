import type { Feed } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { giftMailSchema, type GiftMailValues } from '@houselights/contracts/schemas/tickets';
import type { Gift } from '@houselights/contracts/tickets';
import { Mail } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { editsOf } from '../../backstage/EditForm/EditForm';
import { useClosingForm } from '../../backstage/FormDialog/useClosingForm';
import { Shelves } from '../../checkout/MyPurchasesScreen/Shelves';
import { Form, type Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { Dialog } from '../../modals/Dialog/Dialog';
import { Text } from '../../primitives';
import { GiftRow, type GiftStep } from './GiftRow';

export interface GiftsScreenProps {
  /** The tickets and plans that the user can give, or has given. */
  gifts: Feed<Gift>;
  /** Fetches the next page, or the one that failed. */
  onLoadMore: () => void;
  /** By a gift's id, what is being done with it. */
  working: Record<string, GiftStep>;
  /** Makes a gift's link, takes it back, or keeps it for the buyer. */
  onStep: (id: string, step: GiftStep) => void;
  /** Mails a gift. */
  mailing: Submits<GiftMailValues & { id: string }>;
  /** The name that a mail is signed with at first. */
  from?: string;
}

interface MailDialogProps extends Pick<GiftsScreenProps, 'mailing' | 'from'> {
  gift: Gift;
  onClose: () => void;
}

function MailDialog({ gift, mailing, from = '', onClose }: MailDialogProps): ReactNode {
  const { submission, onSubmit } = useClosingForm(
    editsOf<GiftMailValues, string>(gift._id, mailing),
    onClose,
  );
  return (
    <Dialog
      icon={<Mail />}
      title={t('Send by email')}
      message={<bdi>{gift.title}</bdi>}
      onDismiss={onClose}
    >
      <Form
        schema={giftMailSchema()}
        initialValues={{ email: '', from, note: '' }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Send your gift')}
      >
        <TextField name="email" type="email" autoComplete="off" label={t('Their email')} />
        <TextField name="from" autoComplete="name" label={t('Your name')} />
        <TextField name="note" label={t('Message (optional)')} rows={3} />
      </Form>
    </Dialog>
  );
}

/** The tab of My Purchases from which a buyer sends tickets and plans to others. */
export function GiftsScreen({
  gifts,
  onLoadMore,
  working,
  onStep,
  ...mail
}: GiftsScreenProps): ReactNode {
  const [mailed, setMailed] = useState<Gift | null>(null);
  const lead = (
    <Text tone="muted">
      {t(
        'Tickets and plans that you buy for others wait here. You can take one back until it is claimed.',
      )}
    </Text>
  );
  return (
    <>
      <Shelves shelf="gifts" feed={gifts} onLoadMore={onLoadMore} lead={lead}>
        {(gift) => (
          <GiftRow
            gift={gift}
            busy={working[gift._id]}
            onMail={() => setMailed(gift)}
            onStep={(step) => onStep(gift._id, step)}
          />
        )}
      </Shelves>
      {mailed && <MailDialog {...mail} gift={mailed} onClose={() => setMailed(null)} />}
    </>
  );
}
