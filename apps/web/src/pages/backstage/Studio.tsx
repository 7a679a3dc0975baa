import { useBillings } from '@houselights/features/lineUps';
import { useUser } from '@houselights/features/session';
import { useEarnings } from '@houselights/features/studio';
import { Billings, Earnings, StudioScreen } from '@houselights/ui/studio';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CatalogueView, EditorView, LineUpView, OffersView } from '../../views/EditorViews';
import { MyPayoutsView, SandboxAccountView } from '../../views/PayoutViews';

const EarningsView = (): ReactNode => <Earnings {...useEarnings()} />;
const BillingsView = (): ReactNode => <Billings {...useBillings()} />;

function sectionOf(starId: string | null, section = '', id = ''): [string, ReactNode] {
  if (starId && section === 'catalogue')
    return [section, <CatalogueView key={id} area="studio" id={id} />];
  if (starId && section === 'edit')
    return ['catalogue', <EditorView key={id} area="studio" id={id} />];
  // A host need not be an artist.
  if (id && section === 'offers')
    return ['catalogue', <OffersView key={id} area="studio" id={id} />];
  if (id && section === 'lineup') return ['catalogue', <LineUpView key={id} id={id} />];
  if (starId && section === 'lineups') return [section, <BillingsView key={section} />];
  if (starId && section === 'page')
    return [section, <EditorView key={starId} area="studio" id={starId} />];
  if (section === 'payouts')
    return [
      section,
      id === 'sandbox' ? <SandboxAccountView key={id} /> : <MyPayoutsView key={section} />,
    ];
  return ['earnings', <EarningsView key="earnings" />];
}

export default function StudioPage(): ReactNode {
  const { section, id } = useParams();
  const starId = useUser()?.linkedArtistId ?? null;
  const [current, view] = sectionOf(starId, section, id);
  return (
    <StudioScreen section={current} isArtist={starId !== null}>
      {view}
    </StudioScreen>
  );
}
