import { creditDeposits, FIRST_TURN } from './deposits';
import { payWithdrawals } from './payouts';
import { beginRound, Overtaken, type Custody } from './round';
import { settleTransfers } from './settle';
import { pushOpenTransfers } from './signing';
import { sweepDeposits } from './sweeps';

/** Does one round of the chain's work, and gives whether it wrote anything. */
export type RunRound = (custody: Custody) => Promise<boolean>;

/** Any number of processes may run rounds, and any may die at any point. */
export function createRounds(saveChain?: () => Promise<void>): RunRound {
  let turn = FIRST_TURN;
  return async (custody) => {
    const round = await beginRound(custody);
    if (!round) return false;
    await saveChain?.();
    const { version } = round.state;
    try {
      const unexplained = await settleTransfers(round);
      turn = await creditDeposits(round, unexplained, turn);
      await pushOpenTransfers(round);
      await sweepDeposits(round, await payWithdrawals(round));
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
    return round.state.version !== version;
  };
}
