import type { AnswerData } from '@houselights/contracts/answers';
import type { Business, BuyerDetails } from '@houselights/contracts/checkout';
import { useCountries } from '../../accounts/countries';
import { isDoubtful, useCurrency } from '../../accounts/currency';
import { useDraft } from '../../accounts/drafts';
import { useUser } from '../../accounts/session';
import { useData } from '../../runtime/resources';

/** What decides a sale's tax, and whom its invoice names. */
export interface Buyer extends ReturnType<typeof useCountries> {
  country: string;
  business: Business | null;
  onChange(details: { country: string; business: Business | null }): void;
}

/** Where a visitor's place is in doubt, the seller's own country is the better guess, and one whose tax is kept. */
export function guessCountry(placed: string, seller: string | null, timeZone: string): string {
  return (isDoubtful(placed, timeZone) && seller) || placed;
}

interface Taxing {
  /** Absent where no tax is kept. */
  buyer?: Buyer;
  /** For the sale's quote and payment. */
  details: BuyerDetails;
  isKnown: boolean;
  /** Where the buyer seems to be, whether or not tax is kept. */
  country: string;
}

/** The buyer's answers are kept for their next purchase in this browser. */
export function useBuyer(isTaxable: boolean): Taxing {
  const { value: tax } = useData<AnswerData<'taxInfo'>>(isTaxable ? '/api/tax' : null);
  const { values, onChange } = useDraft('buyer');
  const placed = useCurrency().country;
  const user = useUser();
  const countries = useCountries();
  const own = user?.country ?? placed;
  const isKnown = !isTaxable || tax.status !== 'loading';
  if (tax.status !== 'ready' || !tax.data.kept) return { details: {}, isKnown, country: own };

  const said = (values ?? {}) as { country?: string; business?: Business | null };
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const country = said.country ?? guessCountry(own, tax.data.country, timeZone);
  const business = said.business ?? null;
  return {
    isKnown,
    country,
    buyer: { ...countries, country, business, onChange },
    details: { country, ...(business && { business }) },
  };
}
