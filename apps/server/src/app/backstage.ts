import { applicationsModule } from '../applications';
import { auditModule } from '../audit';
import { consoleModule, type ConsoleNeeds } from '../console';
import type { ServerModule } from '../http';
import type { Images } from '../images';
import type { Limits } from '../limits';
import type { Mailer } from '../mail';
import type { Platform } from '../platform';
import type { AdjustablePrices } from '../prices';
import { reportsModule } from '../reports';
import { settingsModule } from '../settings';
import { studioModule } from '../studio';

interface Given extends ConsoleNeeds {
  images: Images;
  mailer: Mailer;
  limits: Limits;
  prices: AdjustablePrices;
}

/** The artist's studio and the operator's console. */
export async function backstageModules(platform: Platform, given: Given): Promise<ServerModule[]> {
  return [
    applicationsModule(platform, given.mailer),
    studioModule(platform, given.images),
    reportsModule(platform, given.limits),
    consoleModule(platform, given),
    await settingsModule(platform, given),
    auditModule(platform),
  ];
}
