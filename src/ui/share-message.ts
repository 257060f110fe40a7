// The lines that go with a shared link.
import type { Medal } from '../core/medals';
import type { Run } from '../core/run';
import { recordOf } from '../data/course-records';
import { courseOf } from '../data/courses';
import { infoOf, titleOf } from '../games/catalog';
import type { Moment } from '../play/frame';
import type { Words } from './cabinet';
import { dayWords } from './dates';
import { nameOf } from './medals';
import { dayResultLines } from './result-words';
import { HELP_NOTES } from './words';

/** A run, and what is known of it. */
export interface Report {
  readonly run: Run;
  readonly last: Moment;
  readonly words: Words;
  /** Whether the player made the run. Only then does the link say anything of them. */
  readonly isOwn: boolean;
  readonly medal: Medal;
  /** How the race went, for the friend whose ghost it was. */
  readonly reply?: string;
}

const MEDAL_SIGNS = ['🥉', '🥈', '🥇', '💎'];

export function messageOf(report: Report, link: string): string {
  const { run, last, words, isOwn, medal, reply } = report;
  const course = courseOf(run);
  const { day } = course;
  const tellsOfDay = isOwn && run.help !== 'computer';
  const [score, ...more] = words.sharedLines(last, run);
  const facts = [score, medal && `${nameOf(medal)} medal ${MEDAL_SIGNS[medal - 1]}`];
  return [
    `ASCII Arcade: ${titleOf(run.game)}${day ? `, daily of ${dayWords(day)}` : ''}`,
    facts.filter(Boolean).join(', '),
    ...more,
    run.help && HELP_NOTES[run.help],
    ...(tellsOfDay ? dayResultLines(infoOf(run), recordOf(course)) : []),
    reply,
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
