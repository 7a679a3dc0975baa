import type { ItemKind } from '@houselights/contracts/catalogue';
import type { CodeValues, IssuedCode } from '@houselights/contracts/console';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { PLAN_PERIODS } from '@houselights/contracts/plans';
import { codeSchema } from '@houselights/contracts/schemas/console';
import {
  isWritten,
  ITEM_KINDS,
  KIND_NAMES,
  type ItemSummary,
  type Paged,
} from '@houselights/contracts/studio';
import { Gift, Plus } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { SearchBox } from '../../backstage/Records/SearchBox';
import { Select, SelectField, TextField, type Submits } from '../../forms';
import { useFormField } from '../../forms/Form/useFormField';
import { Badge, Button, LocalTime } from '../../primitives';
import { optionsOf } from '../../studio/ItemEditor/DetailsForm';
import { fonts, rich, useSite } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';
import { planOptions } from '../planOptions';

const BLANK: CodeValues = {
  code: '',
  reward: 'tokens',
  coins: '',
  plan: PLAN_PERIODS[0],
  itemId: '',
  maxUses: '1',
  lastDay: '',
};
const KINDS = ITEM_KINDS.filter((kind) => !isWritten(kind));

export interface CodesProps extends Listing<IssuedCode>, Working {
  /** Issues a code. */
  issue: Submits<CodeValues>;
  /** The items that a code could give, one kind at a time. */
  prizes: Paged<ItemSummary> & { kind: ItemKind; onKind: (kind: ItemKind) => void };
  /** Stops a code from working. */
  onEnd: (code: string) => void;
}

function Prize({ prizes }: Pick<CodesProps, 'prizes'>): ReactNode {
  const found =
    prizes.list.status === 'ready'
      ? prizes.list.data.data.filter(({ standing }) => standing === 'published')
      : [];
  // A code must not be issued for an item that the dialog no longer shows.
  const { value, setValue } = useFormField('itemId');
  const hidden = value !== '' && !found.some(({ _id }) => _id === value);
  const forget = useEffectEvent(() => setValue(''));
  useEffect(() => {
    if (hidden) forget();
  }, [hidden]);
  return (
    <>
      <Select
        label={t('From', { context: 'kind of item' })}
        options={KINDS.map((kind) => ({ value: kind, label: KIND_NAMES[kind].many }))}
        value={prizes.kind}
        onChange={(kind) => prizes.onKind(kind as ItemKind)}
      />
      <SearchBox label={t('Narrow the list')} {...prizes} />
      <SelectField
        name="itemId"
        label={t('Item')}
        placeholder={t('Choose one')}
        options={optionsOf(found)}
      />
    </>
  );
}

/** Redeem codes, and the form that issues one. */
export function Codes({ records, working, issue, prizes, onEnd }: CodesProps): ReactNode {
  const site = useSite();
  const { tokenSymbol } = site;
  const [issuing, setIssuing] = useState(false);
  const rewards = [
    ...(hasTokens() ? [{ value: 'tokens', label: tokenSymbol }] : []),
    { value: 'plan', label: t('A plan') },
    { value: 'item', label: t('An item') },
  ];
  return (
    <Panel
      title={t('Codes')}
      lead={
        hasTokens()
          ? t('Fans redeem them at /redeemcode. Tokens come out of the float.')
          : t('Fans redeem them at /redeemcode.')
      }
      actions={
        <Button icon={<Plus />} onClick={() => setIssuing(true)}>
          {t('New code')}
        </Button>
      }
    >
      <Records
        records={records}
        find={t('Search codes')}
        empty={{
          icon: <Gift />,
          title: t('No codes yet'),
          message: hasTokens()
            ? t('A code gives tokens, a plan or an item.')
            : t('A code gives a plan or an item.'),
        }}
      >
        {({ _id: code, reward, uses, maxUses, expiresAt, expired }) => {
          const over = expired ? t('Ended', { context: 'code' }) : uses === maxUses && t('Used up');
          return (
            <Row
              title={<span style={{ fontFamily: fonts.mono }}>{code}</span>}
              badges={over && <Badge>{over}</Badge>}
              detail={
                <Facts
                  of={[
                    reward,
                    maxUses === null
                      ? t('{uses, number} of unlimited used', { uses })
                      : t('{uses, number} of {maxUses, number} used', { uses, maxUses }),
                    expiresAt &&
                      !expired &&
                      rich('until {date}', {
                        date: <LocalTime instant={expiresAt} format="dateTime" />,
                      }),
                  ]}
                />
              }
              actions={
                !over && (
                  <>
                    <CopyButton text={code} what={t('code {code}', { code })} />
                    <ConfirmButton
                      busy={working.includes(code)}
                      question={t('End {code}?', { code })}
                      message={t('What it has given stays given.')}
                      onConfirm={() => onEnd(code)}
                    >
                      {t('End', { context: 'verb' })}
                    </ConfirmButton>
                  </>
                )
              }
            />
          );
        }}
      </Records>
      {issuing && (
        <FormDialog
          {...issue}
          icon={<Gift />}
          title={t('New code')}
          schema={codeSchema()}
          initialValues={hasTokens() ? BLANK : { ...BLANK, reward: 'plan' }}
          submitLabel={t('Issue code')}
          onClose={() => setIssuing(false)}
        >
          {({ reward }) => (
            <>
              <SelectField name="reward" label={t('It gives')} options={rewards} />
              {reward === 'tokens' && (
                <TextField name="coins" label={t('Amount')} inputMode="numeric" end={tokenSymbol} />
              )}
              {reward === 'plan' && (
                <SelectField name="plan" label={t('Plan')} options={planOptions(site)} />
              )}
              {reward === 'item' && <Prize prizes={prizes} />}
              <TextField
                name="code"
                label={t('Code (optional)')}
                verbatim
                hint={t('Leave it empty for one that nobody can guess.')}
              />
              <TextField
                name="maxUses"
                label={t('Uses', { context: 'noun' })}
                inputMode="numeric"
                hint={t('One a person. Leave it empty for no limit.')}
              />
              <TextField name="lastDay" label={t('Last day, in UTC (optional)')} type="date" />
            </>
          )}
        </FormDialog>
      )}
    </Panel>
  );
}
