import { accountsGuide } from './accounts';
import { backstageGuide } from './backstage';
import { catalogueGuide } from './catalogue';
import { checkoutGuide } from './checkout';
import { commentsGuide } from './comments';
import { consoleGuide } from './console';
import { emailsGuide } from './emails';
import { formsGuide } from './forms';
import { liveGuide } from './live';
import { modalsGuide } from './modals';
import { notificationsGuide } from './notifications';
import { plansGuide } from './plans';
import { playerGuide } from './player';
import { primitivesGuide } from './primitives';
import { reachGuide } from './reach';
import { shellGuide } from './shell';
import { payoutsGuide } from './payouts';
import { studioGuide } from './studio';
import { walletGuide } from './wallet';
import type { Guide } from './guidance';

export type { Guidance } from './guidance';

export const GUIDANCE: Guide = {
  ...accountsGuide,
  ...backstageGuide,
  ...catalogueGuide,
  ...checkoutGuide,
  ...commentsGuide,
  ...consoleGuide,
  ...emailsGuide,
  ...formsGuide,
  ...liveGuide,
  ...modalsGuide,
  ...notificationsGuide,
  ...plansGuide,
  ...playerGuide,
  ...primitivesGuide,
  ...reachGuide,
  ...shellGuide,
  ...payoutsGuide,
  ...studioGuide,
  ...walletGuide,
};
