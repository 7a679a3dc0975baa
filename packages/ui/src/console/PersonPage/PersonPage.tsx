import { amountInWords } from '@houselights/contracts/amounts';
import { t, voice } from '@houselights/contracts/i18n';
import { correctionSchema } from '@houselights/contracts/schemas/support';
import { personPath } from '@houselights/contracts/support';
import { ASSETS } from '@houselights/contracts/wallet';
import { AtSign } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { LIST_SKELETON } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, LocalTime, Notice, Stack } from '../../primitives';
import { rich, useSite } from '../../theme';
import { EntryRow } from '../AuditLog/EntryRow';
import { Standing } from '../People/Standing';
import { Part } from './Part';
import { PersonAccess } from './PersonAccess';
import { PersonData, PersonRoles } from './PersonAccount';
import { PersonContact } from './PersonContact';
import { PersonOrders } from './PersonOrders';
import type { PartsProps, PersonPageProps } from './props';

/** The likeliest reason why they cannot get in. */
function hintFor({ person, orders, mails, tickets, namesakes }: PartsProps['file']): string | null {
  if (person.suspended) return t('This account is suspended, so it cannot log in.');
  if (person.unproved === 'unconfirmed')
    return t('They cannot log in until they confirm their address. Check its spelling with them.');
  if (orders.some(({ status, checkable }) => checkable && status === 'pending'))
    return t('An order is unfinished. If they say that they paid, check it below.');
  if (mails[0]?.state === 'failed')
    return t('The latest mail to them failed. Check their address with them.');
  if (tickets.some(({ state }) => state === 'waiting'))
    return t('A ticket was mailed to them, and they have not claimed it.');
  if (orders.length === 0 && namesakes.length > 0)
    return t('They may have bought under another name with the same address. See below.');
  return null;
}

function Summary({ file, correction, held }: PartsProps & { held: string }): ReactNode {
  const [correcting, setCorrecting] = useState(false);
  const { person, planEndsAt, may } = file;
  const hint = hintFor(file);
  const facts = [
    person.email,
    rich('joined {date}', { date: <LocalTime instant={person.createdAt} /> }),
    planEndsAt && rich('plan until {date}', { date: <LocalTime instant={planEndsAt} /> }),
    held,
  ];
  return (
    <Panel
      title={person.userName}
      lead={
        <Stack direction="row" gap={2} wrap>
          <Standing person={person} />
          <span>
            <Facts of={facts} />
          </span>
        </Stack>
      }
      actions={
        may.correct && (
          <Button variant="secondary" icon={<AtSign />} onClick={() => setCorrecting(true)}>
            {t('Correct the address')}
          </Button>
        )
      }
    >
      {hint && <Notice tone="warning">{hint}</Notice>}
      {!may.help && (
        <Notice>{t('They are on the staff, so only an admin can change their account.')}</Notice>
      )}
      {correcting && (
        <FormDialog
          {...correction}
          icon={<AtSign />}
          title={t('Correct the address')}
          message={t(
            'Whoever reads the new address gets all that was bought here. Links sent to the old one stop working.',
          )}
          schema={correctionSchema()}
          initialValues={{ email: person.email }}
          submitLabel={t('Save')}
          onClose={() => setCorrecting(false)}
        >
          <TextField name="email" label={t('Email')} type="email" verbatim />
        </FormDialog>
      )}
    </Panel>
  );
}

/** Everything about one account or guest, and all that the staff can do for them. */
export function PersonPage(props: PersonPageProps): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <Loaded value={props.value} skeleton={LIST_SKELETON} onRetry={props.onRetry}>
      {(file) => {
        const parts = { ...props, file };
        const held = new Intl.ListFormat(voice().language).format(
          ASSETS.filter((asset) => BigInt(file.balance[asset]) > 0n).map((asset) =>
            amountInWords(asset, BigInt(file.balance[asset]), tokenSymbol),
          ),
        );
        return (
          <Stack gap={10}>
            <Summary {...parts} held={held} />
            {file.namesakes.length > 0 && (
              <Part title={t('With the same address')} rows={file.namesakes} none="">
                {(other) => (
                  <Row
                    title={other.userName}
                    badges={<Standing person={other} />}
                    detail={<LocalTime instant={other.createdAt} format="dateTime" />}
                    actions={
                      <Button size="small" variant="ghost" href={personPath(other._id)}>
                        {t('Open', { context: 'verb' })}
                      </Button>
                    }
                  />
                )}
              </Part>
            )}
            <PersonOrders {...parts} />
            <PersonAccess {...parts} />
            <PersonContact {...parts} />
            {file.may.giveRoles && <PersonRoles {...parts} />}
            {file.may.export && <PersonData {...parts} held={held} />}
            <Part
              title={t('What the staff have done')}
              rows={file.history}
              none={t('Nothing so far.')}
            >
              {(entry) => <EntryRow entry={entry} />}
            </Part>
          </Stack>
        );
      }}
    </Loaded>
  );
}
