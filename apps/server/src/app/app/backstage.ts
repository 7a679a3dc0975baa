import { applicationsModule } from '../../backstage/applications';
import { artistsModule } from '../../backstage/artists';
import { billingModule } from '../../backstage/billing';
import { poolModule } from '../../money/pool';
import { auditModule } from '../../catalogue/audit';
import { consoleModule, type ConsoleNeeds } from '../../backstage/console';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import type { Limits } from '../../platform/limits';
import type { LoggingMailer } from '../../accounts/mail';
import type { Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import type { AdjustablePrices } from '../../money/prices';
import { itemFiguresModule } from '../../backstage/itemFigures';
import { reportsModule } from '../../backstage/reports';
import { settingsModule } from '../../backstage/settings';
import { studioModule } from '../../backstage/studio';
import { supportModule } from '../../backstage/support';
import { wordingModule } from '../../backstage/wording';
import { checklistModule } from '../doctor';

interface Given extends ConsoleNeeds {
  storage: MediaStorage;
  images: Images;
  mailer: LoggingMailer;
  limits: Limits;
  prices: AdjustablePrices;
  modules: ServerModule[];
}

/** The artist's studio and the operator's console. */
export async function backstageModules(platform: Platform, given: Given): Promise<ServerModule[]> {
  return [
    applicationsModule(platform, given),
    artistsModule(platform, given),
    billingModule(platform),
    poolModule(platform),
    studioModule(platform, given),
    itemFiguresModule(platform),
    reportsModule(platform, given.limits),
    consoleModule(platform, given),
    await settingsModule(platform, given),
    checklistModule(platform, given.site),
    await wordingModule(platform),
    supportModule(platform, given),
    auditModule(platform),
  ];
}
