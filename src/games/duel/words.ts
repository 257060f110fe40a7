import { isMatchWon, type Outcome, type Tally } from '../../core/game';
import { medalProgress } from '../../core/medals';
import type { Options } from '../../core/options';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { draws, ownTally } from '../../ui/result-words';
import { arenaWords } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { face, moodIn } from './faces';
import { info } from './info';
import { RIVALS } from './ladder';
import { goalOf, otherSeat } from './rules';

export const NAMES = ['Green', 'Blue'] as const;
export const ROUNDS = info.roundsToWin!;

type Names = readonly [string, string];

/** The snakes go by their colours, and a computer player by its name. */
export const namesIn = ({ rival = '' }: Options): Names => [
  NAMES[0],
  RIVALS[rival]?.name ?? NAMES[1],
];

export function whoWon({ winner }: Outcome, names: Names, isGreenYou = false): string {
  if (winner === null) return 'A draw';
  return winner === 0 && isGreenYou ? 'You win' : `${names[winner]} wins`;
}

export function why(
  { winner, cause }: Outcome,
  goal: number,
  names: Names,
  isGreenYou = false,
): string {
  if (winner === null) {
    if (cause === 'head-on') return 'Head-on, at equal length';
    return cause === 'length' ? `Both reached length ${goal}` : 'Both crashed at once';
  }
  const [won, lost] = [names[winner], names[otherSeat(winner)]];
  const byColour: Record<string, string> = {
    'head-on': `Head-on, and ${won} was longer`,
    length: `${won} reached length ${goal}`,
    self: `${lost} ran into itself`,
    other: `${lost} ran into ${won}`,
    boxed: `${lost} was boxed in`,
  };
  const ofYourWin = {
    'head-on': 'Head-on, and you were longer',
    length: `You reached length ${goal}`,
    other: `${lost} ran into you`,
  };
  const ofYourLoss = {
    self: 'You ran into yourself',
    other: `You ran into ${won}`,
    boxed: 'You were boxed in',
  };
  const reasons: Record<string, string> = {
    ...byColour,
    ...(isGreenYou && (winner === 0 ? ofYourWin : ofYourLoss)),
  };
  return reasons[cause]!;
}

const sharedTally = ([green, blue, drawn]: Tally): string =>
  `Green ${green}, Blue ${blue}${draws(drawn)}`;

const againstWhom = (rival = ''): string | undefined =>
  RIVALS[rival] && `${RIVALS[rival].name}, the computer`;

export const duelWords: Words<Arena> = {
  ...arenaWords,
  goal({ grid }, { rival }) {
    const goal = `Digits add length: reach ${goalOf(grid)} first. A crash loses.`;
    return RIVALS[rival!]
      ? `You are Green. ${goal}`
      : `${goal} The first to win ${ROUNDS} rounds takes the match.`;
  },
  savedRun({ run, tally }) {
    const rival = RIVALS[run.options.rival!];
    if (rival) return `game against ${rival.name}`;
    return tally ? `match: ${sharedTally(tally)}` : 'match';
  },
  narrate: ({ view, options }) =>
    view.snakes
      .map(({ links, owed }, seat) => `${namesIn(options)[seat]} to ${links.length + owed}`)
      .join(', '),
  aim(game, options, { result: wins }, owned) {
    const { medal, next } = medalProgress(game, options, wins, owned);
    const often = next && next.lacking > 1 ? ` ${next.lacking} more times` : '';
    const rival = RIVALS[options.rival!]?.name;
    return {
      medal,
      words: next && `Beat ${rival}${often} to earn ${nameOf(next.medal)}`,
    };
  },
  cause: ({ outcome, view, who, options }) =>
    why(outcome, goalOf(view.grid), namesIn(options), !who),
  figure: (end) => RIVALS[end.options.rival!] && { picture: face(end.options.rival!, moodIn(end)) },
  result({ outcome, tally, people, who, options }) {
    const headline =
      whoWon(outcome, namesIn(options), !who) +
      (people === 2 && isMatchWon(info, tally) ? ' the match' : '');
    if (!tally.some(Boolean)) return [headline];
    return [headline, people === 1 ? ownTally(tally) : sharedTally(tally)];
  },
  brief: ({ outcome }) =>
    outcome ? ['a win', 'a loss', 'a draw'][outcome.winner ?? 2]! : 'no result',
  sharedLines({ outcome }, { options }) {
    const opponent = againstWhom(options.rival);
    const against = opponent ? ` against ${opponent}` : '';
    if (!outcome) return [`An unfinished game${against}`];
    return [
      opponent
        ? ['A win', 'A loss', 'A draw'][outcome.winner ?? 2]! + against
        : whoWon(outcome, NAMES),
    ];
  },
};
