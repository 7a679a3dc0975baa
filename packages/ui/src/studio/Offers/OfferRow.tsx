import { list, t } from '@houselights/contracts/i18n';
import { lineUpPath } from '@houselights/contracts/lineUps';
import { isPass, passPath, type ManagedOffer } from '@houselights/contracts/offers';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Row } from '../../backstage/Records/Row';
import { Badge, Button, LocalTime, Price, Text } from '../../primitives';
import { rich, useSite } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';

function Standing({ offer: { state, terms, problem } }: { offer: ManagedOffer }): ReactNode {
  if (state === 'onSale') return <Badge tone="success">{t('On sale')}</Badge>;
  if (state === 'soldOut') return <Badge tone="accent">{t('Sold out')}</Badge>;
  if (state === 'notYet') return <Badge tone="info">{t('Not on sale yet')}</Badge>;
  return (
    <Badge>{terms.onSale && !problem && terms.onSaleUntil ? t('Sale ended') : t('Off sale')}</Badge>
  );
}

function priceOf({ priceCents, priceCoins, payWhatYouWant }: ManagedOffer): ReactNode {
  if (priceCents === null)
    return priceCoins !== null && <Price price={{ cents: null, coins: priceCoins }} />;
  const price = <Price price={{ cents: priceCents, coins: null }} />;
  return payWhatYouWant ? rich('{price} or more', { price }) : price;
}

/** The address that opens its picker on it, with its presale code. */
function linkTo(offer: ManagedOffer): string {
  const { _id, items, terms } = offer;
  const [{ kind, _id: itemId } = { kind: 'video', _id }] = items;
  const page = kind === 'venue' ? `/venues/${itemId}` : `/${kind}/${itemId}`;
  const query = new URLSearchParams({
    ...(!isPass(offer) && { offer: _id }),
    ...(terms.presaleCode && { presale: terms.presaleCode }),
  }).toString();
  return (isPass(offer) ? passPath(_id) : page) + (query && `?${query}`);
}

interface OfferRowProps {
  offer: ManagedOffer;
  area: 'studio' | 'admin';
  busy: boolean;
  onEdit: () => void;
  onDelete: () => void;
}

export function OfferRow({ offer, area, busy, onEdit, onDelete }: OfferRowProps): ReactNode {
  const { url } = useSite();
  const { name, state, sold, held, terms, accessHours, onSaleFrom, onSaleUntil } = offer;
  const when = (instant: string): ReactNode => <LocalTime instant={instant} format="dateTime" />;
  return (
    <Row
      title={name}
      badges={
        <>
          <Standing offer={offer} />
          {isPass(offer) && <Badge>{t('Pass', { context: 'ticket for several items' })}</Badge>}
          {offer.hidden && <Badge>{t('Hidden')}</Badge>}
        </>
      }
      detail={
        <Facts
          of={[
            priceOf(offer),
            terms.limit === null
              ? t('{sold, number} sold', { sold })
              : t('{sold, number} of {limit, number} sold', { sold, limit: terms.limit }),
            held > 0 && t('{held, number} in checkout', { held }),
            accessHours &&
              t('{hours, plural, one {# hour to watch} other {# hours to watch}}', {
                hours: accessHours,
              }),
            state === 'notYet' && onSaleFrom && rich('from {date}', { date: when(onSaleFrom) }),
            onSaleUntil && rich('until {date}', { date: when(onSaleUntil) }),
            terms.presaleCode && t('code {code}', { code: terms.presaleCode }),
            terms.forFollowers && t('For followers'),
          ]}
        />
      }
      actions={
        <>
          <CopyButton text={url + linkTo(offer)} what={t('the link to {name}', { name })} />
          <Button size="small" variant="secondary" onClick={onEdit}>
            {t('Edit')}
          </Button>
          {!offer.isDefault && (
            <Button size="small" variant="ghost" href={lineUpPath(offer._id, area)}>
              {t('Line-up')}
            </Button>
          )}
          {!offer.isDefault && (
            <ConfirmButton
              variant="ghost"
              busy={busy}
              question={t('Delete “{title}”?', { title: name })}
              message={t('Anyone who has bought it keeps it.')}
              onConfirm={onDelete}
            >
              {t('Delete')}
            </ConfirmButton>
          )}
        </>
      }
    >
      {isPass(offer) && (
        <Text variant="small" tone="muted">
          {list(offer.items.map(({ title }) => title))}
        </Text>
      )}
      {isPass(offer) && offer.problem && (
        <Text variant="small" tone="danger">
          {offer.problem}
        </Text>
      )}
    </Row>
  );
}
