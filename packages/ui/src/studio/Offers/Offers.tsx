import { t } from '@houselights/contracts/i18n';
import { editEventPath } from '@houselights/contracts/live';
import { isPass, type ManagedOffer } from '@houselights/contracts/offers';
import {
  NEW_OFFER,
  offerSchema,
  offerValuesOf,
  type OfferValues,
} from '@houselights/contracts/schemas/offers';
import { Layers, Plus, Ticket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import type { Choices } from '../../backstage/Records/ChooseField';
import { LIST_SKELETON, type Fetched, type Working } from '../../backstage/Records/Records';
import { Rows } from '../../backstage/Records/Row';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Link, Notice, Stack, Text } from '../../primitives';
import { OfferFields, type OfferKind } from './OfferFields';
import { OfferRow } from './OfferRow';

export interface OffersProps extends Fetched<ManagedOffer[]>, Working {
  /** Whose editor it leads back to. */
  area: 'studio' | 'admin';
  /** Saves an offer, or with a null `id` adds one. */
  save: Edits<OfferValues & { id: string | null }>;
  /** What a new pass could hold. */
  candidates: Choices;
  /** Called once a deletion is confirmed. */
  onDelete: (id: string) => void;
}

const kindOf = (offer: ManagedOffer): OfferKind =>
  offer.isDefault ? 'default' : isPass(offer) ? 'pass' : 'tier';

/** An item's ways of being sold: its own price, its tiers and rentals, and the passes that hold it. */
export function Offers(props: OffersProps): ReactNode {
  const { value, onRetry, working, area, save, candidates, onDelete } = props;
  /** An offer's id, or the kind of a new one. */
  const [open, setOpen] = useState<string | null>(null);
  const all = value.status === 'ready' ? value.data : [];
  const [own] = all;
  const item = own?.items[0];
  const priced = own !== undefined && (own.priceCents ?? own.priceCoins) !== null;
  const edited = all.find(({ _id }) => _id === open);
  const kind = edited ? kindOf(edited) : open === 'tier' || open === 'newPass' ? open : null;
  const editor = item?.kind === 'program' ? editEventPath(item._id) : `/${area}/edit/${item?._id}`;
  const titles = { tier: t('New tier'), newPass: t('New pass') };
  return (
    <Panel
      title={t('Tiers and passes')}
      lead={
        item && (
          <Link href={editor}>
            <bdi>{item.title}</bdi>
          </Link>
        )
      }
      actions={
        priced && (
          <>
            <Button icon={<Plus />} onClick={() => setOpen('tier')}>
              {titles.tier}
            </Button>
            <Button variant="secondary" icon={<Layers />} onClick={() => setOpen('newPass')}>
              {titles.newPass}
            </Button>
          </>
        )
      }
    >
      {own && (own.problem || !priced) && (
        <Notice tone="warning" title={t('Nothing here can be bought now')}>
          {priced
            ? own.problem
            : t('“{title}” has no price. Give it one first.', { title: item?.title })}
        </Notice>
      )}
      <Loaded value={value} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {(offers) => (
          <Stack gap={2}>
            <Rows>
              {offers.map((offer) => (
                <OfferRow
                  key={offer._id}
                  offer={offer}
                  area={area}
                  busy={working.includes(offer._id)}
                  onEdit={() => setOpen(offer._id)}
                  onDelete={() => onDelete(offer._id)}
                />
              ))}
            </Rows>
            <Text variant="small" tone="muted">
              {t('“Copy” gives a link that opens on that offer.')}
            </Text>
            {item?.kind === 'program' && (
              <Text variant="small" tone="muted">
                {t('Every tier and pass counts against the show’s own ticket limit.')}
              </Text>
            )}
          </Stack>
        )}
      </Loaded>
      {kind && own && (
        <FormDialog
          {...editsOf<OfferValues, string | null>(edited?._id ?? null, save)}
          icon={kind === 'pass' || kind === 'newPass' ? <Layers /> : <Ticket />}
          title={
            edited
              ? t('Edit “{name}”', { name: edited.name })
              : titles[kind === 'tier' ? kind : 'newPass']
          }
          message={
            kind === 'default'
              ? t('This offer has its item’s price. Change that on the item.')
              : kind === 'newPass'
                ? t('What a pass holds cannot be changed afterwards.')
                : undefined
          }
          schema={offerSchema(kind === 'default' || kind === 'newPass' ? kind : 'other')}
          initialValues={offerValuesOf(edited?.terms ?? NEW_OFFER)}
          submitLabel={edited ? t('Save') : t('Add')}
          onClose={() => setOpen(null)}
        >
          {(values) => (
            <OfferFields
              kind={kind}
              values={values}
              items={(edited ?? own).items}
              candidates={candidates}
            />
          )}
        </FormDialog>
      )}
    </Panel>
  );
}
