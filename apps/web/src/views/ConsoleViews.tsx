import { hasTokens } from '@houselights/contracts/currency';
import {
  useApplications,
  useAuditLog,
  useCharities,
  useCodes,
  useDiscounts,
  useFailedJobs,
  useHeldShows,
  useInvoices,
  useLanguageSettings,
  useOrders,
  usePages,
  usePayouts,
  usePlanSettings,
  usePostage,
  useReports,
  useRevenue,
  useSettings,
  useWaitingShows,
  useTaxSetup,
  useTransfers,
  useWording,
} from '@houselights/features/console';
import { useInvoiceFiles } from '@houselights/features/invoices';
import { useArtists, usePlanPool } from '@houselights/features/lineUps';
import {
  Applications,
  Artists,
  PlanPool,
  AuditLog,
  Charities,
  Codes,
  Discounts,
  FailedJobs,
  HeldShows,
  Invoices,
  Languages,
  Orders,
  Pages,
  Payouts,
  Plans,
  Postage,
  Reports,
  Settings,
  SiteRevenue,
  WaitingShows,
  Tax,
  Transfers,
  Wording,
} from '@houselights/ui/console';
import { InvoiceFiles } from '@houselights/ui/wallet';
import type { ComponentType, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { CatalogueView, EditorView, LineUpView, OffersView } from './EditorViews';
import { EmbedSitesView, NewsletterView } from './ReachViews';
import { BrandView, ChecklistView, NavigationView, ShelvesView } from './SetUpViews';
import { OnlyFor, PeopleView, StagesView } from './StaffViews';

const PagesView = (): ReactNode => <Pages {...usePages()} />;
const ApplicationsView = (): ReactNode => (
  <Applications {...useApplications()} shows={<WaitingShows {...useWaitingShows()} />} />
);
const ArtistsView = (): ReactNode => (
  <Artists {...useArtists()} pool={<PlanPool {...usePlanPool()} />} />
);
const PlansView = (): ReactNode => <Plans {...usePlanSettings()} />;
const ReportsView = (): ReactNode => <Reports {...useReports()} />;
const HeldShowsView = (): ReactNode => <HeldShows {...useHeldShows()} />;
const OrdersView = (): ReactNode => (
  <InvoiceFiles {...useInvoiceFiles()}>
    <Orders
      {...useOrders(useSearchParams()[0].get('search') ?? '')}
      held={
        <OnlyFor staff="finance">
          <HeldShowsView />
        </OnlyFor>
      }
    />
  </InvoiceFiles>
);
const InvoicesView = (): ReactNode => <Invoices {...useInvoices()} />;
const TaxView = (): ReactNode => <Tax {...useTaxSetup()} />;
const CodesView = (): ReactNode => <Codes {...useCodes()} />;
const DiscountsView = (): ReactNode => <Discounts {...useDiscounts()} />;
const PostageView = (): ReactNode => <Postage {...usePostage()} />;
const SettingsView = (): ReactNode => (
  <>
    <Settings {...useSettings()} />
    <EmbedSitesView />
  </>
);
const LanguagesView = (): ReactNode => (
  <>
    <Languages {...useLanguageSettings()} />
    <Wording {...useWording()} />
  </>
);
const JobsView = (): ReactNode => <FailedJobs {...useFailedJobs()} />;
const AuditView = (): ReactNode => <AuditLog {...useAuditLog()} />;
const RevenueView = (): ReactNode => <SiteRevenue {...useRevenue()} />;
function CardPayoutsView(): ReactNode {
  const { stripe, ...transfers } = useTransfers();
  return (
    <>
      <Payouts {...usePayouts()} stripe={stripe} />
      <Transfers {...transfers} />
    </>
  );
}
const CharitiesView = (): ReactNode => <Charities {...useCharities()} />;
const PayoutsView = (): ReactNode => (
  <>
    <CardPayoutsView />
    <OnlyFor>
      {hasTokens() && <RevenueView />}
      <CharitiesView />
    </OnlyFor>
  </>
);

/** By the second segment of the address. */
export const CONSOLE_VIEWS = new Map<string, ComponentType<{ area: 'admin'; id: string }>>([
  ['catalogue', CatalogueView],
  ['edit', EditorView],
  ['offers', OffersView],
  ['lineup', LineUpView],
  ['artists', ArtistsView],
  ['stages', StagesView],
  ['shelves', ShelvesView],
  ['navigation', NavigationView],
  ['brand', BrandView],
  ['checklist', ChecklistView],
  ['pages', PagesView],
  ['newsletter', NewsletterView],
  ['applications', ApplicationsView],
  ['reports', ReportsView],
  ['people', PeopleView],
  ['orders', OrdersView],
  ['invoices', InvoicesView],
  ['tax', TaxView],
  ['payouts', PayoutsView],
  ['discounts', DiscountsView],
  ['postage', PostageView],
  ['codes', CodesView],
  ['plans', PlansView],
  ['settings', SettingsView],
  ['languages', LanguagesView],
  ['jobs', JobsView],
  ['audit', AuditView],
]);
