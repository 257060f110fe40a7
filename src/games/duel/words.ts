import { isMatchWon, type Outcome, type Tally } from '../../core/game';
import { headway } from '../../core/medals';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { tallyAgainstComputer } from '../../ui/play/tallies';
import { draws, ownTally } from '../../ui/result-words';
import { named, type Subject, YOU } from '../../ui/words';
import { arenaWords } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { info } from './info';
import { RIVALS } from './ladder';
import { goalOf, otherSeat } from './rules';

export const NAMES = ['Green', 'Blue'] as const;
export const ROUNDS = info.roundsToWin!;

/** The snakes go by their colours, unless Green is the one person who plays. */
const subject = (seat: 0 | 1, green?: Subject): Subject =>
  seat === 0 && green === YOU ? YOU : named(NAMES[seat]);

export function whoWon({ winner }: Outcome, green?: Subject): string {
  if (winner === null) return 'A draw';
  const { name, wins } = subject(winner, green);
  return `${name} ${wins}`;
}

export function why({ winner, cause }: Outcome, goal: number, green?: Subject): string {
  if (winner === null) {
    if (cause === 'head-on') return 'Head-on, at equal length';
    return cause === 'length' ? `Both reached length ${goal}` : 'Both crashed at once';
  }
  const won = subject(winner, green);
  const lost = subject(otherSeat(winner), green);
  const reasons: Record<string, string> = {
    'head-on': `Head-on, and ${won.object} ${won.was} longer`,
    length: `${won.name} reached length ${goal}`,
    self: `${lost.name} ran into ${lost.self}`,
    other: `${lost.name} ran into ${won.object}`,
    boxed: `${lost.name} ${lost.was} boxed in`,
  };
  return reasons[cause]!;
}

const sharedTally = ([green, blue, drawn]: Tally): string =>
  `Green ${green}, Blue ${blue}${draws(drawn)}`;

const againstWhom = (rival = ''): string | undefined =>
  RIVALS[rival] && `${RIVALS[rival].name} (computer, ${rival})`;

export const duelWords: Words<Arena> = {
  ...arenaWords,
  goal({ size }, { rival }) {
    const opponent = RIVALS[rival!];
    const goal = goalOf(size);
    return opponent
      ? `${opponent.name}: ${opponent.character} You are Green. First to length ${goal} wins.`
      : `First to ${ROUNDS} rounds. Length ${goal} wins a round. Head-on, the longer wins.`;
  },
  caption({ visit }) {
    const opponent = againstWhom(visit.run.options.rival);
    // At the end, the result has the tally.
    const tally = visit.ending ? undefined : tallyAgainstComputer(visit);
    return opponent && `Against ${opponent}${tally?.some(Boolean) ? `. ${ownTally(tally)}` : ''}`;
  },
  savedRun({ run, tally }) {
    const rival = RIVALS[run.options.rival!];
    if (rival) return `game against ${rival.name}`;
    return tally ? `match: ${sharedTally(tally)}` : 'match';
  },
  narrate: ({ view }) =>
    view.snakes
      .map(({ links, owed }, seat) => `${NAMES[seat]} to ${links.length + owed}`)
      .join(', '),
  aim(game, options, { result: wins }, owned) {
    const { medal, position, next } = headway(game, options, wins, owned);
    const often = next && next.lacking > 1 ? ` ${next.lacking} more times` : '';
    const rival = RIVALS[options.rival!]?.name;
    return {
      medal,
      position,
      words: next && `Beat ${rival}${often} to earn ${nameOf(next.medal)}`,
    };
  },
  verdict: ({ outcome, view, who }) => why(outcome, goalOf(view.size), who),
  result({ outcome, tally, people, who }) {
    const headline =
      whoWon(outcome, who) + (people === 2 && isMatchWon(info, tally) ? ' the match' : '');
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
      opponent ? ['A win', 'A loss', 'A draw'][outcome.winner ?? 2]! + against : whoWon(outcome),
    ];
  },
};
