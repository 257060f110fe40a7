// Names what a better route does that a worse one does not.
import type { Move } from '../../../core/game';
import { type Flight, flightsAlong, risesOf, takesSpare } from '../rules/flight';
import { canFlap, NONE_SPENT } from '../rules/hand';

interface Turn {
  readonly flap: Move;
  readonly from: Flight;
  readonly to: Flight;
}

/** What happens later than this has little to do with the turn under review. */
const TURNS_JUDGED = 4;

function turnsOf(start: Flight, flaps: readonly Move[]): Turn[] {
  const flights = flightsAlong(start, flaps.slice(0, TURNS_JUDGED));
  return flights.map((to, at) => ({ flap: flaps[at]!, from: flights[at - 1] ?? start, to }));
}

function isCutShort({ flap, from, to }: Turn): boolean {
  const [first, second] = risesOf(from, flap);
  return flap > 0 && !to.outcome && from.row - to.row < first + second;
}

const takesStar = ({ from, to }: Turn): boolean => to.score > from.score;
const takesFeather = ({ from, to }: Turn): boolean => takesSpare(from, to);
const bringsHandBack = ({ flap, to }: Turn): boolean => flap > 0 && to.spent === NONE_SPENT;
const ridesWindToStar = (turn: Turn): boolean =>
  takesStar(turn) &&
  String(risesOf(turn.from, 0)) !== String(risesOf({ ...turn.from, winds: [] }, 0));

type TrickTest = (better: readonly Turn[], worse: readonly Turn[]) => boolean;

const onlyBetter =
  (does: (turn: Turn) => boolean): TrickTest =>
  (better, worse) =>
    better.some(does) && !worse.some(does);

/** The better route makes the worse one's first flap later, when the worse one no longer has it. */
const savesFlap: TrickTest = (better, worse) =>
  better.some(
    ({ flap }, at) =>
      flap === worse[0]!.flap && at > 0 && !canFlap(worse[at]?.from ?? worse[0]!.to, flap),
  );

/** The first that fits is named, so the plainest to see come first. */
const TRICKS: readonly { readonly words: string; readonly fits: TrickTest }[] = [
  {
    words: 'Mind that 0 falls two rows',
    fits: (_, [first]) => first!.flap === 0 && first!.to.outcome !== null,
  },
  { words: 'Take the spare feather', fits: onlyBetter(takesFeather) },
  {
    words: 'Leave one star to take two',
    fits: ([better], [worse]) => !worse!.to.outcome && takesStar(worse!) && !takesStar(better!),
  },
  { words: 'Spend a flap at the ceiling', fits: onlyBetter(isCutShort) },
  { words: 'Save a flap for later', fits: savesFlap },
  {
    words: 'Empty the hand to get it back',
    fits: onlyBetter(bringsHandBack),
  },
  { words: 'Ride the updraught', fits: onlyBetter(ridesWindToStar) },
];

export function trickOf(
  start: Flight,
  better: readonly Move[],
  worse: readonly Move[],
): string | undefined {
  const betterTurns = turnsOf(start, better);
  const worseTurns = turnsOf(start, worse);
  return TRICKS.find(({ fits }) => fits(betterTurns, worseTurns))?.words;
}
