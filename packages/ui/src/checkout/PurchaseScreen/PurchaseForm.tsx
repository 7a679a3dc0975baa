import type { Loadable } from '@houselights/contracts/api';
import {
  chargeOf,
  stalePrice,
  type PaymentMethod,
  type PurchaseChoices,
  type Quote,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { SaleOffer } from '@houselights/contracts/offers';
import type { AddressValues } from '@houselights/contracts/schemas/billing';
import { LogIn, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressDraft } from '../../forms/AddressFields/addressDraft';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Form, type Drafts, type Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Link, Notice, Stack, Text } from '../../primitives';
import { rich, useSite } from '../../theme';
import { chargeAmount, PENDING } from '../../wallet/amounts';
import { BuyerFields } from '../BuyerFields/BuyerFields';
import { CheckoutTerms } from '../CheckoutTerms/CheckoutTerms';
import { Choosing } from '../TicketPicker/Choosing';
import {
  choicesOf,
  garmentsOf,
  offerFor,
  pickerSchema,
  shipmentOf,
  shownOf,
  sizeField,
  withoutConsent,
  type PickerValues,
} from '../TicketPicker/values';
import { CodeEntry, type Codes } from '../TicketPicker/CodeEntry';
import { PlaceInLine, type LineProps } from '../TicketPicker/PlaceInLine';
import { Totals } from '../TicketPicker/Totals';
import { usePrice } from '../TicketPicker/usePrice';
import { MethodField } from '../payment/MethodField';
import { Shortfall } from '../payment/Shortfall';
import { firstMethod, shortfall, type Means } from '../payment/methods';

export interface PurchaseOrder {
  method: PaymentMethod;
  /** Set for physical clothes. */
  shipment: (AddressValues<'shipping'> & { size: string; shipping_name?: string }) | null;
  /** Set for someone with no account. */
  email?: string;
  /** Set where the site asks for a consent. */
  consent?: boolean;
}

export interface PurchaseFormProps extends Submits<PurchaseOrder>, Drafts, Means, CountrySource {
  /** The server's price. The form keeps what was typed while a new one loads. */
  quote: Loadable<Quote>;
  /** Asks for a new price, once this one has expired or failed. */
  onRequote: () => void;
  /** The saved shipping address, read when the form appears. */
  shipping?: Partial<AddressValues<'shipping'>> | null;
  /** The name that a parcel starts with. */
  recipient?: string;
  /** The country that a parcel starts with, where no address is saved. */
  homeCountry?: string;
  /** Called at first, and whenever what is chosen changes. Answer with a new `quote`. */
  onChoose?: (choices: PurchaseChoices) => void;
  /** What the page's link has chosen already. */
  linked?: { offerId: string | null; quantity: number; gift: boolean };
  /** Without it, there is no field for a code. */
  codes?: Codes;
  /** Set for someone with no account, who gives an address and pays by card. */
  guest?: { email: string; logInHref: string | null };
  /** Set while the payment waits behind other buyers. */
  line?: LineProps;
}

interface Props extends PurchaseFormProps {
  offers: SaleOffer[];
  /** Set where the buyer has what is chosen already: the way to it, if there is one. */
  owned?: { onward: ReactNode };
  /** Counts down the time that a price is held, and stops at its end. */
  timed?: boolean;
}

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function queryOf({ discount, presale }: Partial<Codes> = {}): string {
  const query = new URLSearchParams({
    ...(discount && { code: discount }),
    ...(presale && { presale }),
  }).toString();
  return query && `?${query}`;
}

/** What is bought, by whom, and how it is paid. */
export function PurchaseForm(props: Props): ReactNode {
  const { offers, quote, onRequote, guest, codes, buyer, linked, owned, timed, submission } = props;
  const site = useSite();
  const { price, secondsLeft } = usePrice(quote, offers, onRequote);
  const { line } = props;
  // A price holds for as long as its payment waits.
  const expired =
    !line && timed === true && secondsLeft !== null && secondsLeft <= 0 && quote.status === 'ready';
  const updating = quote.status === 'loading' || codes?.checking === true;
  const mustLogIn = guest !== undefined && !props.cardAvailable;
  const asksEmail = guest !== undefined && !mustLogIn;
  const isFree = price?.cents === 0;
  const byCard = guest !== undefined || site.tokens === false || (isFree && props.cardAvailable);
  const missing = shortfall(props, price?.tokenUnits ?? null);

  const wanted = ({ offerId }: PickerValues): string | null => offerId || (linked?.offerId ?? null);
  const offerIn = (values: PickerValues): SaleOffer | undefined => offerFor(offers, wanted(values));
  const methodIn = ({ method }: PickerValues): PaymentMethod => (byCard ? 'card' : method);
  const chargeBy = (method: PaymentMethod) => price && chargeOf(price, method);
  const total = (method: PaymentMethod): string => {
    const charge = chargeBy(method);
    return charge ? chargeAmount(charge, site.tokenSymbol) : PENDING;
  };
  const submitLabel = (values: PickerValues): string | null => {
    const method = methodIn(values);
    if (!offerIn(values) || mustLogIn || owned || !chargeBy(method) || expired) return null;
    if (updating && submission.status !== 'busy') return t('Updating the total');
    if (method === 'tokens' && missing > 0n) return null;
    return isFree ? t('Get it for free') : t('Pay {amount}', { amount: total(method) });
  };
  const retry = (expired || (quote.status === 'failed' && !owned)) && offerFor(offers, null) && (
    <Button size="large" icon={<RotateCw />} onClick={() => onRequote()}>
      {t('Get a new price')}
    </Button>
  );
  const logIn =
    guest?.logInHref &&
    offerFor(offers, null) &&
    (mustLogIn ? (
      <Button size="large" icon={<LogIn />} href={guest.logInHref}>
        {t('Log in to pay')}
      </Button>
    ) : (
      <Text variant="small" tone="muted" align="center">
        {rich('No account needed. Have one? <login>Log in</login>', {
          login: <Link href={guest.logInHref} />,
        })}
      </Text>
    ));
  const { shipping, homeCountry } = props;
  const sizes = offers.flatMap((offer) =>
    garmentsOf(offer).map((one) => [sizeField(offer, one), '']),
  );
  const initialValues: PickerValues = {
    ...(Object.fromEntries(sizes) as object),
    ...addressDraft('shipping', {
      ...shipping,
      shipping_country: shipping?.shipping_country || homeCountry,
    }),
    offerId: '',
    quantity: linked?.quantity ?? 1,
    gift: linked?.gift ?? false,
    amount: '',
    email: guest?.email ?? '',
    // On an item's own page, an empty balance is no reason to send anyone for tokens first.
    method:
      !timed && props.cardAvailable && props.balanceTokenUnits === '0'
        ? 'card'
        : firstMethod(props),
    consent: false,
    size: '',
    shipping_name: props.recipient ?? '',
  };

  const fields = (values: PickerValues): ReactNode => {
    const [offer, method] = [offerIn(values), methodIn(values)];
    const choices = offer && choicesOf(offer, values);
    const isBuying = offer !== undefined && !owned;
    const heldFor = timed && !line && secondsLeft !== null && secondsLeft > 0 && (
      <span role="timer">{clock(secondsLeft)}</span>
    );
    return (
      <>
        <Choosing
          {...{ offers, offer, choices }}
          wantedId={wanted(values)}
          query={queryOf(codes)}
          onChoose={props.onChoose}
          countries={props.countries}
          onLoadCountries={props.onLoadCountries}
        />
        <Stack data-half="paying" gap={5}>
          {!offer && (
            <Notice action={<Link href="/discover">{t('Find something else')}</Link>}>
              {offers.some(({ state }) => state === 'notYet')
                ? t(
                    'Nothing is on sale at the moment. Keep this page open, and it will show the sale when it begins.',
                  )
                : offers.some(({ state }) => state === 'soldOut')
                  ? t('The last one has gone.')
                  : t('This is not on sale at the moment.')}
            </Notice>
          )}
          {offer && owned && (
            <Notice tone="success" title={t('You already have this')} action={owned.onward}>
              {t('There is nothing more to pay.')}
            </Notice>
          )}
          {isBuying && asksEmail && (
            <TextField
              name="email"
              type="email"
              autoComplete="email"
              label={t('Email')}
              hint={t('Your receipt goes here, with a link for your other devices.')}
            />
          )}
          {isBuying && !byCard && (
            <MethodField means={props} works={(one) => !price || chargeBy(one) !== null} />
          )}
          {(codes || buyer) && !owned && (
            <Stack gap={1}>
              {offer && buyer && <BuyerFields {...buyer} shipped={choices?.shipTo !== undefined} />}
              {codes && (
                <CodeEntry
                  {...codes}
                  selling={offer !== undefined}
                  applied={Boolean(offer && price?.breakdown?.discount)}
                  unlocked={offers.some(({ hidden }) => hidden)}
                />
              )}
            </Stack>
          )}
          {isBuying && (
            <>
              {quote.status !== 'failed' && (
                <Totals
                  price={price}
                  stale={updating}
                  name={offer.name || null}
                  total={total(method)}
                  more={{ [t('Price held for')]: heldFor }}
                />
              )}
              {method === 'tokens' && !updating && (
                <Shortfall missing={missing} topUpHref={props.topUpHref} />
              )}
              {price && !chargeBy(method) && <Notice tone="warning">{stalePrice()}</Notice>}
              {expired && (
                <Notice tone="warning">{t('This price has expired. Nothing was charged.')}</Notice>
              )}
              {quote.status === 'failed' &&
                !(submission.status === 'failed' && submission.message === quote.message) && (
                  <Notice tone="error">{quote.message}</Notice>
                )}
              {!mustLogIn && <CheckoutTerms />}
            </>
          )}
        </Stack>
      </>
    );
  };

  return (
    <Form
      schema={pickerSchema(site, offerIn, asksEmail)}
      initialValues={initialValues}
      draft={props.draft && withoutConsent(props.draft)}
      submission={
        updating && submission.status === 'idle' ? { status: 'busy' } : shownOf(submission, site)
      }
      onSubmit={(values) => {
        const offer = offerIn(values);
        if (!offer || updating) return;
        props.onSubmit({
          method: methodIn(values),
          shipment: shipmentOf(offer, values),
          ...(asksEmail && { email: values.email }),
          ...(values.consent && { consent: true }),
        });
      }}
      submitLabel={(values) => submitLabel(values as PickerValues)}
      actions={
        line ? (
          <PlaceInLine {...line} />
        ) : (
          (retry || logIn) && (
            <>
              {retry}
              {logIn}
            </>
          )
        )
      }
    >
      {(values) => fields(values as PickerValues)}
    </Form>
  );
}
