// The lines that go with a shared link.
import { hasBest } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import type { Run } from '../core/run';
import { dayOfSetup } from '../data/daily-setups';
import { infoOf, titleOf } from '../games/catalog';
import type { Moment } from '../play/frame';
import type { Words } from './cabinet';
import { dayWords } from './dates';
import { nameOf } from './medals';
import { HELP_NOTES } from './words';

/** A run, and what is known of it. */
export interface Report {
  readonly run: Run;
  readonly last: Moment;
  readonly words: Words;
  /** Whether the player made the run. Only then does the link say anything of them. */
  readonly isOwn: boolean;
  /** Absent where tries are not told apart, or where it is not known. */
  readonly isFirstTry?: boolean;
  /** How the race went, for the friend whose ghost it was. */
  readonly reply?: string;
}

const MEDAL_SIGNS = ['🥉', '🥈', '🥇', '💎'];

export function medalOf({ run, last }: Report): Medal {
  const game = infoOf(run);
  const counts = last.outcome && !run.help && hasBest(game, run.options);
  return counts ? medalFor(game, run.options, last.result) : 0;
}

export function messageOf(report: Report, link: string): string {
  const { run, last, words, isFirstTry, reply } = report;
  const day = dayOfSetup(run);
  const medal = medalOf(report);
  const [score, ...more] = words.sharedLines(last, run);
  const tries = isFirstTry !== undefined && (isFirstTry ? 'first try' : 'a later try');
  const facts = [
    score,
    medal && `${nameOf(medal)} medal ${MEDAL_SIGNS[medal - 1]}`,
    !run.help && tries,
  ];
  return [
    `ASCII Arcade: ${titleOf(run.game)}${day ? `, daily of ${dayWords(day)}` : ''}`,
    facts.filter(Boolean).join(', '),
    ...more,
    run.help && HELP_NOTES[run.help],
    reply,
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
