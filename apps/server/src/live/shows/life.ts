/** A show's life as one table. docs/live.md says what each step does. */
import { phrase, type Phrase } from '@houselights/contracts/i18n';
import type { Show } from './shows';

export const PHASES = [
  'announced',
  'rehearsing',
  'onAir',
  'held',
  'replay',
  'missed',
  'cancelled',
] as const;
export type Phase = (typeof PHASES)[number];

export const MOVES = [
  'rehearse',
  'stopRehearsing',
  'air',
  'end',
  'cancel',
  'takeDown',
  'suspendHost',
  'payOut',
  'refund',
] as const;
export type Move = (typeof MOVES)[number];

/** What decides where a move leads. */
export interface Facts {
  /** Somebody has a ticket, bought or given. */
  ticketed: boolean;
  /** Somebody has paid for one. */
  sold: boolean;
  footage: 'none' | 'tooShort' | 'enough';
}

/** A phase; or a sentence, which refuses the move. A move to the same phase changes nothing. */
export type Outcome = Phase | { refusal: Phrase };

const unaired = ({ ticketed }: Facts): Phase => (ticketed ? 'cancelled' : 'missed');
const ended = (facts: Facts): Phase =>
  facts.footage === 'none'
    ? unaired(facts)
    : facts.sold && facts.footage === 'tooShort'
      ? 'held'
      : 'replay';
const stopped = (facts: Facts): Phase =>
  facts.footage === 'none' ? unaired(facts) : facts.sold ? 'held' : 'replay';

const BEGUN = { refusal: phrase('A show can be rehearsed only before it begins.') };
const OVER = { refusal: phrase('This event is over.') };
const CANCELLED = { refusal: phrase('This event was cancelled.') };
const NOT_HELD = { refusal: phrase('This show’s ticket income is not waiting for a decision.') };

type Row = Record<Move, Outcome | ((facts: Facts) => Phase)>;

const before = (phase: 'announced' | 'rehearsing'): Row => ({
  rehearse: 'rehearsing',
  stopRehearsing: 'announced',
  air: phase === 'announced' ? 'onAir' : phase,
  end: unaired,
  cancel: 'cancelled',
  takeDown: 'cancelled',
  suspendHost: 'announced',
  payOut: NOT_HELD,
  refund: NOT_HELD,
});

const after = (phase: Phase, refusal: Outcome): Row => ({
  rehearse: BEGUN,
  stopRehearsing: phase,
  air: refusal,
  end: phase,
  cancel: refusal,
  takeDown: phase,
  suspendHost: phase,
  payOut: NOT_HELD,
  refund: NOT_HELD,
});

const LIFE: Record<Phase, Row> = {
  announced: before('announced'),
  rehearsing: before('rehearsing'),
  onAir: {
    ...after('onAir', 'onAir'),
    end: ended,
    cancel: 'cancelled',
    takeDown: 'cancelled',
    suspendHost: stopped,
  },
  held: {
    ...after('held', OVER),
    cancel: 'cancelled',
    takeDown: 'cancelled',
    payOut: 'replay',
    refund: 'cancelled',
  },
  replay: { ...after('replay', OVER), payOut: 'replay' },
  missed: after('missed', OVER),
  cancelled: { ...after('cancelled', CANCELLED), cancel: 'cancelled', refund: 'cancelled' },
};

export function outcomeOf(phase: Phase, move: Move, facts: Facts): Outcome {
  const cell = LIFE[phase][move];
  return typeof cell === 'function' ? cell(facts) : cell;
}

/** An encoder that drops for less than this is still in the same sound check. */
const SOUND_CHECK_GAP_MS = 2 * 60_000;

export function phaseOf({ state, held, hosting }: Show, now: Date): Phase {
  if (state === 'live') return 'onAir';
  if (state === 'replay') return held ? 'held' : 'replay';
  if (state !== 'upcoming') return state === 'ended' ? 'missed' : 'cancelled';
  const checking =
    hosting.soundCheck && now.getTime() - Number(hosting.heardAt) < SOUND_CHECK_GAP_MS;
  return hosting.rehearsing || checking ? 'rehearsing' : 'announced';
}
