import type { AnswerData } from '@houselights/contracts/answers';
import type { KeptDraft, Loadable, Submission } from '@houselights/contracts/api';
import type { PaymentMethod, Purchasable, PurchaseChoices } from '@houselights/contracts/checkout';
import { COLLECTIONS } from '@houselights/contracts/catalogue';
import type { AccountDetails } from '@houselights/contracts/myAccount';
import type { SaleOffer } from '@houselights/contracts/offers';
import { playPath, purchasePath, type PurchasableKind } from '@houselights/contracts/paths';
import { useState } from 'react';
import { useCountries } from '../../accounts/countries';
import { useSession, useUser } from '../../accounts/session';
import { useOwnHolds } from '../../catalogue/catalogue';
import { useViewer } from '../../catalogue/viewer';
import { addressOf } from '../../runtime/http';
import { useData } from '../../runtime/resources';
import { codesIn, linkedIn, withCodes, withQuery, type Linked } from './address';
import {
  codeEntered,
  codesChanged,
  lineLeft,
  requoteAsked,
  type Afterwards,
  type CheckoutState,
  type Codes,
} from './slice';
import { useTill, type Counter, type Means } from './usePayment';

/** An item, or a pass and any one of its items. */
export interface Wares {
  kind: PurchasableKind;
  _id: string;
  passId?: string;
  /** The page has a next step of its own, so neither a payment nor a login leads away from it. */
  staysPut?: boolean;
}

export interface Picker
  extends Means, ReturnType<typeof useCountries>, Pick<CheckoutState, 'stage' | 'quote'> {
  offers: Loadable<SaleOffer[]>;
  linked: Linked;
  codes: Codes & {
    refusal: string | null;
    checking: boolean;
    onEnter(code: string): void;
    /** Drops the discount code. */
    onRemove(): void;
  };
  /** Set for someone with no account. They have no `logInHref` once they have paid as a guest. */
  guest?: { email: string; logInHref: string | null };
  /** Set while the payment waits behind other buyers. */
  line?: { place: number; onLeave(): void };
  afterwards: Afterwards | null;
  shipping: AccountDetails['addresses'];
  homeCountry: string;
  recipient?: string;
  draft?: KeptDraft;
  submission: Submission;
  onChoose(choices: PurchaseChoices): void;
  onRequote(): void;
  onSubmit(order: {
    method: PaymentMethod;
    shipment: object | null;
    email?: string;
    consent?: boolean;
  }): void;
}

/** The list stays on the page while a presale code's longer one is read. */
function useOffers(
  url: string,
  presaleCode: string | null,
): { offers: Picker['offers']; reload(): void } {
  const { status } = useSession();
  const address = status === 'unknown' ? null : addressOf({ url, params: { presaleCode } });
  const { value, onRetry } = useData<AnswerData<'saleOffers' | 'saleOffer'>>(address);
  const found = value.status === 'ready' ? value.data : null;
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  const shown = found ?? (value.status === 'loading' ? last : null);
  return {
    offers: shown ? { status: 'ready', data: [shown].flat() } : (value as Picker['offers']),
    reload: onRetry,
  };
}

function afterwardsOf(choices: PurchaseChoices, watchesNext: boolean): Afterwards | undefined {
  if (choices.gift) return 'give';
  // Garments alone leave no ticket to send, and only a bundle names its sizes.
  const hasTickets = !choices.shipTo || choices.sizes !== undefined;
  if ((choices.quantity ?? 1) > 1 && hasTickets) return 'share';
  return watchesNext ? 'play' : undefined;
}

/** `direct` is for the item's own page, which leads straight to the card page and on to the player. */
function usePicking(
  counter: Counter,
  { kind, _id, passId, staysPut }: Wares,
  direct: boolean,
): Picker {
  const sale = { url: '/api/purchases', names: { itemType: kind, itemId: _id } };
  const url = passId ? `/api/offers/${passId}` : `/api/items/${encodeURIComponent(_id)}/offers`;
  const plays = direct && !staysPut && !passId && (kind === 'video' || kind === 'program');
  const [choices, onChoose] = useState<PurchaseChoices | null>(null);
  const { picker, query, send, ...till } = useTill(counter, sale, 'item', {
    choices,
    awaitsChoice: direct,
    offersUrl: passId ? undefined : url,
    playPath: plays ? playPath({ kind, _id }) : undefined,
  });
  const user = useUser();
  const { offers, reload } = useOffers(url, picker.codes.presale ?? codesIn(query).presale);
  const listed = offers.status === 'ready' ? offers.data : [];
  const member = user?.guest ? null : user;
  const ships =
    kind === 'clothes' || listed.some(({ items }) => items.some(({ physical }) => physical));
  const { value: account } = useData<AnswerData<'account'>>(
    ships && member ? '/api/user/account' : null,
  );
  const addresses = account.status === 'ready' ? account.data.addresses : null;
  // The form reads the saved address once, when it appears.
  const isWaiting = ships && member !== null && account.status === 'loading' && !choices;

  const linked = linkedIn(query);
  // Someone who is in already has opened the page's picker for somebody else.
  const { entitled, accessWindow } = useViewer([{ _id }]).viewerStates[_id] ?? {};
  const isHeld = direct && !passId && kind !== 'clothes' && entitled === true && !accessWindow;
  const { offerId, quantity, gift } = choices ?? {};
  const onward = withQuery(withCodes(purchasePath({ kind, _id }), picker.codes), {
    offer: offerId,
    quantity: quantity?.toString(),
    gift: gift ? '1' : null,
  });
  const isOneItem = (listed.find((offer) => offer._id === offerId)?.items.length ?? 1) === 1;
  return {
    ...till.means,
    ...useCountries(),
    stage: till.stage,
    quote: till.quote,
    draft: till.draft,
    submission: till.submission,
    offers: isWaiting ? { status: 'loading' } : offers,
    linked: { ...linked, gift: linked.gift || (isHeld && !linked.offerId) },
    codes: {
      ...picker.codes,
      refusal: picker.codeRefusal,
      checking: picker.sortingCode,
      onEnter: (code) => send(codeEntered(code)),
      onRemove: () => send(codesChanged({ discount: null })),
    },
    ...(!member && {
      guest: {
        email: user?.guest?.email ?? '',
        logInHref: user ? null : staysPut ? '/login' : onward,
      },
    }),
    ...(till.place !== null && { line: { place: till.place, onLeave: () => send(lineLeft()) } }),
    afterwards: picker.afterwards,
    shipping: addresses,
    homeCountry: till.country,
    recipient: addresses?.shipping_name || member?.fullName,
    onChoose,
    onRequote() {
      reload();
      send(requoteAsked());
    },
    onSubmit: ({ method, shipment, email, consent }) =>
      till.ask({
        sale,
        method,
        email,
        direct,
        details: { shipment, ...(consent && { consent }) },
        afterwards: afterwardsOf(choices ?? {}, plays && isOneItem),
      }),
  };
}

/** For the picker on an item's or a pass's own page. Give its component a `key` of what is sold. */
export function useTicketPicker(counter: Counter, wares: Wares): Picker {
  return usePicking(counter, wares, true);
}

interface Buying extends Picker {
  item: Loadable<Purchasable>;
  onRetry(): void;
}

export function usePurchase(counter: Counter, itemType: PurchasableKind, itemId: string): Buying {
  const picker = usePicking(counter, { kind: itemType, _id: itemId }, false);
  const { value: found, onRetry } = useData<Extract<AnswerData<'detailedItem'>, Purchasable>>(
    `/api/${COLLECTIONS[itemType]}/${encodeURIComponent(itemId)}`,
  );
  const data = useOwnHolds(found.status === 'ready' ? found.data : null);
  const item: Loadable<Purchasable> = data ? { status: 'ready', data } : found;
  const isWaiting = picker.offers.status === 'loading' && found.status !== 'failed';
  return { ...picker, onRetry, item: isWaiting ? { status: 'loading' } : item };
}
