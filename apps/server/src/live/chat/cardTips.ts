import { answers } from '@houselights/contracts/answers';
import { CHAT_MAX_LENGTH } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { isLocalPath } from '@houselights/contracts/paths';
import { text } from '@houselights/contracts/schemas/fields';
import { DONATION_RANGE } from '@houselights/contracts/schemas/payments';
import { object, string } from 'yup';
import { codeProofFields } from '../../accounts/twoFactor';
import { findItem } from '../../catalogue/items';
import { requireKey } from '../../money/attempts';
import { cardTipOf, tipByCard } from '../../money/checkout';
import { idParams, route, wholeNumber, type Route } from '../../platform/http';
import { inEnglish } from '../../platform/languages';
import type { Platform, Tx } from '../../platform/platform';
import { addEntry } from './entries';
import { enterRoom, standingOf } from './members';
import { checkVoice } from './messages';
import { TIPS, type TipServices } from './tips';

/** Shows a paid tip to its room, without the words of someone who was silenced while they paid. */
export async function announceCardTip(tx: Tx, platform: Platform, orderId: string): Promise<void> {
  const tip = await cardTipOf(tx, orderId);
  const show = tip && (await findItem(tx, tip.showId));
  if (!tip || !show) return;
  const { userId, cents } = tip;
  const standing = await standingOf(tx, { userId, role: 'user' }, show, platform.now());
  const silenced = standing.banned || standing.timedOutUntil !== null;
  const amount = inEnglish(() => formatCents(cents));
  await addEntry(tx, platform, {
    roomId: show.id,
    userId,
    happening: { kind: 'tip', amount, cents, text: silenced ? '' : tip.text },
  });
}

export function cardTipRoute({ db, now }: Platform, { checkout, limits }: TipServices): Route {
  return route({
    method: 'POST',
    url: '/api/rooms/:id/tips/card',
    access: 'user',
    summary: 'Tip a show’s host by card',
    answer: answers.order,
    note: 'Pending, with a `cardUrl`. The room sees the tip once it is paid. The same `id`, or `Idempotency-Key`, again gives the same order.',
    params: idParams,
    body: object({
      id: string().max(64),
      cents: wholeNumber(DONATION_RANGE.minCents, DONATION_RANGE.maxCents).required(),
      text: text({ label: () => t('A message'), required: false, max: CHAT_MAX_LENGTH }),
      returnTo: string()
        .max(1000)
        .test(
          'local',
          () => t('returnTo must be a path on this site.'),
          (path) => path === undefined || isLocalPath(path),
        ),
      ...codeProofFields,
    }),
    async handler({ caller, params: { id: showId }, body, request }) {
      const { userId } = caller;
      const key = requireKey(request, body.id);
      checkVoice(await enterRoom(db, caller, showId, now()), now());
      await limits.spend(TIPS, userId);
      const tip = { userId, showId, cents: body.cents, text: body.text };
      return {
        data: await tipByCard(checkout.till, tip, { key, returnTo: body.returnTo, proof: body }),
      };
    },
  });
}
