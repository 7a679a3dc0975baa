import type { PurchaseChoices } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { isPass, passPath, type SaleOffer } from '@houselights/contracts/offers';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { useFormField } from '../../forms/Form/useFormField';
import { Link, Notice, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { OfferChoices, OfferFacts, priceOf } from './OfferChoices';
import { OfferFields } from './OfferFields';

interface ChoosingProps extends CountrySource {
  offers: SaleOffer[];
  offer: SaleOffer | undefined;
  /** The one that the buyer or their link asked for. */
  wantedId: string | null;
  choices: PurchaseChoices | undefined;
  /** Follows a pass's link, so that its codes are not lost. */
  query: string;
  onChoose?: (choices: PurchaseChoices) => void;
}

/** The form's first half: what is bought. */
export function Choosing({
  offers,
  offer,
  wantedId,
  choices,
  query,
  onChoose,
  ...source
}: ChoosingProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { setValue } = useFormField('offerId');
  const said = choices && JSON.stringify(choices);
  const report = useEffectEvent(() => choices && onChoose?.(choices));
  useEffect(() => void report(), [said]);

  const current = offers.filter(({ state }) => state !== 'over');
  const listed = current.length > 0 ? current : offers;
  const isOnly = listed.length === 1 && offer !== undefined;
  const missed = offers.find(({ _id, state }) => _id === wantedId && state !== 'onSale');
  return (
    <Stack data-half="choosing" gap={5}>
      {missed && offer && (
        <Notice tone="warning">
          {missed.state === 'soldOut'
            ? t('“{name}” is sold out. You can still choose another.', { name: missed.name })
            : t('“{name}” is not on sale right now. You can choose another.', {
                name: missed.name,
              })}
        </Notice>
      )}
      {!isOnly && listed.length > 0 && (
        <OfferChoices offers={listed} chosenId={offer?._id} onChange={setValue} />
      )}
      {isOnly && offer.name && (
        <div>
          <Stack direction="row" justify="space-between" gap={3} wrap>
            <Text strong style={{ overflowWrap: 'anywhere' }}>
              <bdi>{offer.name}</bdi>
            </Text>
            <Text strong numeric>
              {priceOf(offer, tokenSymbol)}
            </Text>
          </Stack>
          <OfferFacts offer={offer} brief={offers.length === 1 && isPass(offer)} />
        </div>
      )}
      {offer && isPass(offer) && offers.length > 1 && (
        <Text variant="small">
          <Link href={passPath(offer._id) + query}>{t('See all that is in this pass')}</Link>
        </Text>
      )}
      {offer && <OfferFields offer={offer} gifts={onChoose !== undefined} {...source} />}
    </Stack>
  );
}
