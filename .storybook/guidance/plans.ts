import type { Guide } from './guidance';

export const plansGuide: Guide = {
  'Plans/PlanCard': {
    use: 'To offer a plan, with its price in money and, where the site has them, in tokens.',
    avoid: 'To say only which plan someone has, use SubscriptionCard.',
    do: 'Pass `standing` and `until` on the viewer’s own plan, so that it says when that renews or ends.',
    dont: 'Don’t charge in `onChoose`. Confirm with PaymentConfirmModal first.',
    keyboard: 'Only its button takes the focus. The card itself is not a control.',
    reader:
      'A group named for the plan, with a heading and a list of benefits. The standing is in words, and the button that chooses names the plan.',
  },
  'Plans/SubscriptionCard': {
    use: 'At the top of AccountPanel, to say who is logged in and on which plan.',
    avoid: 'Not to compare or cancel plans. Use PlanCard.',
    do: 'Pass the user’s subscription fields as they are. It works out whether the plan still runs.',
    dont: 'Don’t hide it for a free account, where it is the way to upgrade.',
    keyboard: 'One link, to the plans.',
    reader:
      'The name, the date and the plan are read as text, so nothing rests on the stone’s colour.',
  },
};
