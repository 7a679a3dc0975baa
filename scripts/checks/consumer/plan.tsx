import { PLANS } from '@houselights/contracts/plans';
import '@houselights/ui/fonts';
import { PlanCard } from '@houselights/ui/plans';
import { createHouselightsTheme, HouselightsProvider } from '@houselights/ui/theme';
import { createRoot } from 'react-dom/client';

// Compiles only with the theme's type augmentation.
document.body.style.caretColor = createHouselightsTheme().vars.color.accent;

createRoot(document.body).render(
  <HouselightsProvider>
    <PlanCard plan={PLANS.Season} onChoose={() => undefined} />
  </HouselightsProvider>,
);
