import { numberFormat } from '@houselights/contracts/formats';
import { list, t } from '@houselights/contracts/i18n';
import { currencySign, formatCents } from '@houselights/contracts/money';
import type { Discount } from '@houselights/contracts/offers';
import {
  discountSchema,
  discountValuesOf,
  NEW_DISCOUNT,
  type DiscountValues,
} from '@houselights/contracts/schemas/offers';
import { BadgePercent, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { ChooseField, type Choices } from '../../backstage/Records/ChooseField';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { FieldRow, SelectField, TextField } from '../../forms';
import { Badge, Button, LocalTime, Text } from '../../primitives';
import { fonts, rich } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';

export interface DiscountsProps extends Listing<Discount>, Working {
  /** Saves a code, or with a null `id` adds one. */
  save: Edits<DiscountValues & { id: string | null }>;
  /** The offers that a code could be narrowed to. */
  offers: Choices;
  /** Stops a code from working. */
  onEnd: (id: string) => void;
}

function factsOf({
  percent,
  cents,
  uses,
  maxUses,
  state,
  startsAt,
  endsAt,
}: Discount): ReactNode[] {
  const when = (instant: string): ReactNode => <LocalTime instant={instant} format="dateTime" />;
  const amount =
    percent === null
      ? formatCents(cents ?? 0)
      : numberFormat({ style: 'percent' }).format(percent / 100);
  return [
    t('{amount} off', { amount }),
    maxUses === null
      ? t('{uses, number} of unlimited used', { uses })
      : t('{uses, number} of {maxUses, number} used', { uses, maxUses }),
    state === 'notYet' && startsAt && rich('from {date}', { date: when(startsAt) }),
    state !== 'over' && endsAt && rich('until {date}', { date: when(endsAt) }),
  ];
}

const stateNames = (): Record<Discount['state'], string | null> => ({
  running: null,
  notYet: t('Not valid yet'),
  over: t('Ended', { context: 'code' }),
  usedUp: t('Used up'),
});

/** Discount codes, and the form that adds or edits one. */
export function Discounts({ records, working, save, offers, onEnd }: DiscountsProps): ReactNode {
  const [open, setOpen] = useState<Discount | 'new' | null>(null);
  const edited = open === 'new' ? null : open;
  return (
    <Panel
      title={t('Discounts')}
      lead={t(
        'Fans type a code at checkout, or bring it in a link that ends in ?code= and the code.',
      )}
      actions={
        <Button icon={<Plus />} onClick={() => setOpen('new')}>
          {t('New discount')}
        </Button>
      }
    >
      <Records
        records={records}
        find={t('Search codes')}
        empty={{
          icon: <BadgePercent />,
          title: t('No discounts yet'),
          message: t('A discount takes a percentage or an amount off an order.'),
        }}
      >
        {(discount) => {
          const { _id, code, state } = discount;
          const standing = stateNames()[state];
          return (
            <Row
              title={<span style={{ fontFamily: fonts.mono }}>{code}</span>}
              badges={standing && <Badge>{standing}</Badge>}
              detail={<Facts of={factsOf(discount)} />}
              actions={
                <>
                  <CopyButton text={code} what={t('code {code}', { code })} />
                  <Button size="small" variant="secondary" onClick={() => setOpen(discount)}>
                    {t('Edit')}
                  </Button>
                  {state !== 'over' && (
                    <ConfirmButton
                      variant="ghost"
                      busy={working.includes(_id)}
                      question={t('End {code}?', { code })}
                      message={t('Orders that have it keep it.')}
                      onConfirm={() => onEnd(_id)}
                    >
                      {t('End', { context: 'verb' })}
                    </ConfirmButton>
                  )}
                </>
              }
            >
              {discount.offers.length > 0 && (
                <Text variant="small" tone="muted">
                  {t('Only for {offers}', {
                    offers: list(discount.offers.map(({ title }) => title)),
                  })}
                </Text>
              )}
            </Row>
          );
        }}
      </Records>
      {open && (
        <FormDialog
          {...editsOf<DiscountValues, string | null>(edited?._id ?? null, save)}
          icon={<BadgePercent />}
          title={edited ? t('Edit “{name}”', { name: edited.code }) : t('New discount')}
          schema={discountSchema()}
          initialValues={discountValuesOf(
            edited ? { ...edited, offerIds: edited.offers.map(({ _id }) => _id) } : NEW_DISCOUNT,
          )}
          submitLabel={edited ? t('Save') : t('Add')}
          onClose={() => setOpen(null)}
        >
          {({ takes }) => (
            <>
              <TextField name="code" label={t('Code')} verbatim autoComplete="off" />
              <FieldRow>
                <SelectField
                  name="takes"
                  label={t('It takes off')}
                  options={[
                    { value: 'percent', label: t('A percentage') },
                    { value: 'amount', label: t('An amount') },
                  ]}
                />
                {takes === 'amount' ? (
                  <TextField
                    key="amount"
                    name="amount"
                    label={t('Amount')}
                    inputMode="decimal"
                    start={currencySign()}
                  />
                ) : (
                  <TextField
                    key="percent"
                    name="percent"
                    label={t('Percentage')}
                    inputMode="numeric"
                    end="%"
                  />
                )}
              </FieldRow>
              <TextField
                name="maxUses"
                label={t('Uses (optional)')}
                inputMode="numeric"
                placeholder={t('No limit')}
                hint={t('An order is one use. A full refund gives it back.')}
              />
              <TextField name="startsAt" label={t('Valid from (optional)')} type="datetime-local" />
              <TextField
                name="endsAt"
                label={t('Valid until (optional)')}
                type="datetime-local"
                hint={t('In your time.')}
              />
              <ChooseField
                name="offerIds"
                label={t('It is for')}
                none={t('Every ticket, pass, video and garment, unless you choose some.')}
                find={t('Find an offer')}
                known={edited?.offers}
                choices={offers}
              />
            </>
          )}
        </FormDialog>
      )}
    </Panel>
  );
}
