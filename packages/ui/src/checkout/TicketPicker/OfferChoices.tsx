import { numberFormat } from '@houselights/contracts/formats';
import { isolate, t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { isPass, type SaleOffer } from '@houselights/contracts/offers';
import MuiRadio from '@mui/material/Radio';
import { styled } from '@mui/material/styles';
import { Clock, Layers } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Fieldset } from '../../forms/Form/layout';
import { Choice } from '../../forms/RadioGroup/Choice';
import { Badge, LocalTime, Stack, Text, VisuallyHidden } from '../../primitives';
import { rich, type, useSite, vars } from '../../theme';

const FEW_LEFT = 20;

const Tier = styled(Choice)({
  alignItems: 'flex-start',
  padding: 14,
  '& > .MuiRadio-root': { top: 3 },
});

const Top = styled('span')({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: 12,
  fontWeight: 600,
  '& > :first-of-type': { minWidth: 0, overflowWrap: 'anywhere' },
});

const Facts = styled('span')({
  ...type.small,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 6,
  marginTop: 4,
  color: vars.color.textMuted,
  overflowWrap: 'anywhere',
  '&:empty': { display: 'none' },
  '& > [data-icon]': { display: 'flex', gap: 6, '& > svg': { flexShrink: 0, marginTop: 3 } },
});

export function priceOf(offer: SaleOffer, tokenSymbol: string): string {
  if (offer.priceCents === null)
    return `${numberFormat().format(offer.priceCoins ?? 0)} ${tokenSymbol}`;
  const amount = formatCents(offer.priceCents);
  if (offer.payWhatYouWant) return t('{amount} or more', { amount });
  return offer.priceCents === 0 ? t('Free', { context: 'price' }) : amount;
}

/** How long it can be watched, where that is not for good. */
function windowsOf({ accessHours: hours, items }: SaleOffer): string[] {
  if (hours === null) return [];
  const [count, unit] = hours > 72 && hours % 24 === 0 ? [hours / 24, 'day'] : [hours, 'hour'];
  const time = numberFormat({ style: 'unit', unit, unitDisplay: 'long' }).format(count);
  const isShow = items.filter(({ physical }) => !physical).map(({ kind }) => kind === 'program');
  return [
    isShow.includes(true) &&
      t('Replay for {time} after the show. Bought later, the time runs from your first play.', {
        time,
      }),
    isShow.includes(false) && t('Yours to watch for {time} from your first play.', { time }),
  ].filter((line) => line !== false);
}

function Standing({
  offer: { state, left, hidden, onSaleFrom, onSaleUntil },
}: {
  offer: SaleOffer;
}): ReactNode {
  const open = state === 'onSale';
  const at = (instant: string): { time: ReactNode } => ({
    time: <LocalTime instant={instant} format="showtime" />,
  });
  const parts = [
    state === 'soldOut' && (
      <Badge key="state" tone="danger">
        {t('Sold out')}
      </Badge>
    ),
    state === 'over' && <Badge key="state">{t('Not on sale right now')}</Badge>,
    hidden && open && (
      <Badge key="hidden" tone="success">
        {t('Unlocked for you')}
      </Badge>
    ),
    open && left !== null && left <= FEW_LEFT && (
      <Badge key="left" tone="warning">
        {t('{count, plural, one {# left} other {# left}}', { count: left })}
      </Badge>
    ),
    state === 'notYet' && onSaleFrom && (
      <span key="when">{rich('On sale from {time}', at(onSaleFrom))}</span>
    ),
    open && onSaleUntil && <span key="when">{rich('On sale until {time}', at(onSaleUntil))}</span>,
  ].filter(Boolean);
  return (
    parts.length > 0 && (
      <Stack as="span" direction="row" gap={2} wrap>
        {parts}
      </Stack>
    )
  );
}

interface OfferFactsProps {
  offer: SaleOffer;
  id?: string;
  /** Leaves out what the page around it says already. */
  brief?: boolean;
}

/** All that a buyer should know of an offer beside its name and price. */
export function OfferFacts({ offer, id, brief }: OfferFactsProps): ReactNode {
  return (
    <Facts id={id}>
      {!brief && offer.description && (
        <span>
          <bdi>{offer.description}</bdi>
        </span>
      )}
      {!brief && isPass(offer) && (
        <span data-icon>
          <Layers size={14} />
          {offer.items.map(({ title }) => isolate(title)).join(' · ')}
        </span>
      )}
      {windowsOf(offer).map((line) => (
        <span key={line} data-icon>
          <Clock size={14} />
          {line}
        </span>
      ))}
      <Standing offer={offer} />
    </Facts>
  );
}

interface OfferChoicesProps {
  offers: SaleOffer[];
  chosenId: string | undefined;
  onChange: (offerId: string) => void;
}

/** Tiers and passes as cards. Each is named by its name and price, and described by the rest. */
export function OfferChoices({ offers, chosenId, onChange }: OfferChoicesProps): ReactNode {
  const id = useId();
  const { tokenSymbol } = useSite();
  return (
    <Fieldset role="radiogroup">
      <legend style={{ margin: 0 }}>
        <VisuallyHidden>{t('What to buy')}</VisuallyHidden>
      </legend>
      <Stack gap={2}>
        {offers.map((offer) => (
          <Tier key={offer._id}>
            <MuiRadio
              name="offerId"
              value={offer._id}
              checked={offer._id === chosenId}
              disabled={offer.state !== 'onSale'}
              onChange={() => onChange(offer._id)}
              slotProps={{
                input: {
                  'aria-labelledby': `${id}${offer._id}`,
                  'aria-describedby': `${id}${offer._id}facts`,
                },
              }}
            />
            <span>
              <Top id={`${id}${offer._id}`}>
                <bdi>{offer.name}</bdi>{' '}
                <Text as="span" strong numeric>
                  {priceOf(offer, tokenSymbol)}
                </Text>
              </Top>
              <OfferFacts offer={offer} id={`${id}${offer._id}facts`} />
            </span>
          </Tier>
        ))}
      </Stack>
    </Fieldset>
  );
}
