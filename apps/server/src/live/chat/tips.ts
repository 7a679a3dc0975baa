import { CHAT_MAX_LENGTH, tipInWords } from '@houselights/contracts/chat';
import { phrase, t } from '@houselights/contracts/i18n';
import { wholeTokens } from '@houselights/contracts/money';
import { text } from '@houselights/contracts/schemas/fields';
import type { Site } from '@houselights/contracts/site';
import { object, string } from 'yup';
import { requireKey } from '../../money/attempts';
import type { Checkout } from '../../money/checkout';
import { idParams, NO_BODY, refuse, route, wholeNumber, type Route } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { codeProofFields, type Codes } from '../../accounts/twoFactor';
import { inEnglish } from '../../platform/languages';
import { addEntry } from './entries';
import { enterRoom } from './members';
import { checkVoice } from './messages';

export interface TipServices {
  site: Site;
  checkout: Pick<Checkout, 'tip' | 'wasTipped' | 'till'>;
  codes: Codes;
  limits: Limits;
}

const MAX_COINS = 1_000_000;
/** A tip carries words, so it must not be a way around slow mode. */
export const TIPS: Limit = { what: 'tips', max: 10, windowS: 60 };

export function tipRoute(
  platform: Platform,
  { site, checkout, codes, limits }: TipServices,
): Route {
  const { db, now } = platform;
  return route({
    method: 'POST',
    url: '/api/rooms/:id/tips',
    access: 'user',
    summary: 'Tip a show’s host, in front of the room',
    answer: NO_BODY,
    note: '402 when the balance is short. The same `id`, or `Idempotency-Key`, again is paid once.',
    status: 204,
    params: idParams,
    body: object({
      id: string().max(64),
      coins: wholeNumber(1, MAX_COINS).required(),
      text: text({ label: () => t('A message'), required: false, max: CHAT_MAX_LENGTH }),
      ...codeProofFields,
    }),
    async handler({ caller, params: { id: showId }, body, request }) {
      const { userId } = caller;
      const key = requireKey(request, body.id);
      const tip = { userId, showId, tokenUnits: wholeTokens(body.coins), key };
      // Before all that may have changed since: the code is spent, and the room may have closed.
      if (await checkout.wasTipped(db, tip)) return;
      if (site.tokens === false) throw refuse.conflict(t('This site takes only cards.'));
      const visit = await enterRoom(db, caller, showId, now());
      checkVoice(visit, now());
      await limits.spend(TIPS, userId);
      const sum = { coins: body.coins, tokenSymbol: site.tokenSymbol };
      const amount = inEnglish(() => tipInWords(sum));
      const purpose = phrase('Tip {coins, number} {tokenSymbol} during {title}', {
        ...sum,
        title: visit.show.title,
      });
      await codes.demand({ userId, subject: 'CONFIRM_PAYMENT', purpose }, body);
      await db.transaction(async (tx) => {
        const { repeated } = await checkout.tip(tx, tip);
        if (!repeated)
          await addEntry(tx, platform, {
            roomId: showId,
            userId,
            happening: { kind: 'tip', amount, sum, text: body.text },
          });
      });
    },
  });
}
