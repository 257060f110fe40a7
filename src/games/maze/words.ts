import { medalProgress } from '../../core/medals';
import { counted } from '../../core/plural';
import { banner } from '../../ui/banner';
import type { Words } from '../../ui/cabinet';
import { nameOf } from '../../ui/medals';
import { STUCK } from '../../ui/play/puzzle';
import { gapWords } from '../../ui/result-words';
import { USUAL_WORDS } from '../../ui/usual-words';
import { ground } from '../snakes/ground';
import { ENDINGS } from '../snakes/parts';
import { KIND_NAMES } from './info';
import { narrate } from './narration';
import { cellsWith, DIGITS, EXIT, ONE_WAYS, PORTALS } from '../snakes/rules/glyphs';
import { type Maze, openWays } from './rules/game';

export const NO_NAME = 'Unnamed level';

export const stepWords = (steps: number): string => counted(steps, 'step', 'steps');

function levelTitle({ level, number, kind }: Maze): string {
  if (kind) return KIND_NAMES[kind];
  return number ? `Level ${number}: ${level.name}` : level.name || NO_NAME;
}

const isStuck = (maze: Maze): boolean => !maze.pace && !maze.outcome && openWays(maze).length === 0;

const MOST_TIPS = 2;

/** Explains the rarest things on the board. */
function tips({ level }: Maze): string[] {
  const all = [
    level.plates.length > 0 &&
      `The % opens while you lie on ${level.plates.length > 1 ? 'every' : 'the'} =.`,
    cellsWith(level, PORTALS).length > 0 && 'Enter a letter, and come out of its twin.',
    cellsWith(level, ONE_WAYS).length > 0 && 'Enter an arrow only as it points.',
    ground(level).some((cell) => cell.includes('gap')) && 'Gaps in the edge wrap round.',
  ];
  return all.filter((tip) => tip !== false).slice(0, MOST_TIPS);
}

function goalOf(maze: Maze): string {
  const { level } = maze;
  if (level.endlessWays) return 'Eat the red 0. Avoid walls and your own body.';
  if (cellsWith(level, DIGITS).length === 0) return ['Reach the $.', ...tips(maze)].join(' ');
  const exit = level.cells.includes(EXIT) ? ', then reach the $' : '';
  return [`Eat every digit and grow by that much${exit}.`, ...tips(maze)].join(' ');
}

function remaining({ level, foods }: Maze): string {
  if (foods.length === 0) return 'The $ is open';
  const digits = counted(foods.length, 'more digit', 'more digits');
  return `Eat ${digits}${level.cells.includes(EXIT) ? ' to open the $' : ''}`;
}

const isFinished = ({ outcome }: Maze): boolean => outcome?.cause === 'finish';

const againstPar = ({ steps, par }: Maze): string =>
  `${stepWords(steps)}${par ? `, par ${par}` : ''}`;

function parWords({ steps, par }: Maze): string {
  if (!par) return 'Fewer is better';
  return steps === par ? 'That is par' : `Par is ${par}, and fewer is better`;
}

const STEPS_A_SQUARE = 4;
const MOST_GREEN_SQUARES = 15;
const MOST_YELLOW_SQUARES = 8;

/** The route as a snake: green for each four steps of par, and yellow for each two over it. */
function routeEmoji({ steps, par }: Maze): string {
  const over = Math.min(MOST_YELLOW_SQUARES, Math.ceil((steps - par) / 2));
  return `🐍${'🟩'.repeat(Math.min(MOST_GREEN_SQUARES, Math.ceil(par / STEPS_A_SQUARE)))}${'🟨'.repeat(over)}`;
}

export const mazeWords: Words<Maze> = {
  ...USUAL_WORDS,
  goal: goalOf,
  name: levelTitle,
  savedRun: () => 'run on this level',
  advice: ({ view }) => (isStuck(view) ? STUCK : undefined),
  narrate({ view, score }) {
    if (view.level.endlessWays) return `${score} points`;
    return view.pace ? remaining(view) : narrate(view);
  },
  remaining(view) {
    if (view.level.endlessWays) return undefined;
    // The same number stands in the snake's body.
    const { owed } = view.snakes[0];
    return owed > 0 ? `Growing by ${owed}. ${remaining(view)}` : remaining(view);
  },
  aim(game, options, moment, owned) {
    const { view, result } = moment;
    if (view.level.endlessWays)
      return view.number ? USUAL_WORDS.aim(game, options, moment, owned) : undefined;
    if (!result.par) return undefined;
    const { medal, next } = medalProgress(game, options, result, owned);
    return {
      medal,
      words: next && `${result.score - next.lacking} steps for ${nameOf(next.medal)}`,
    };
  },
  lead: (own, ghost) =>
    own.view.level.endlessWays
      ? USUAL_WORDS.lead(own, ghost)
      : gapWords(own.view.meals - ghost.view.meals, (meals) => counted(meals, 'meal', 'meals')),
  cause({ outcome, who, view }) {
    if (!isFinished(view)) return ENDINGS[outcome.cause]!(who);
    return `${who ?? 'You'} finished`;
  },
  figure({ view, score }) {
    if (view.level.endlessWays) return { picture: banner(score) };
    return isFinished(view)
      ? { picture: banner(view.steps), unit: view.steps === 1 ? 'step' : 'steps' }
      : undefined;
  },
  result({ view, score }) {
    if (view.level.endlessWays) return [`Final score ${score}`];
    if (!isFinished(view)) return ['No score'];
    return [stepWords(view.steps), parWords(view)];
  },
  brief({ view, score }) {
    if (view.level.endlessWays) return String(score);
    return isFinished(view) ? stepWords(view.steps) : 'no finish';
  },
  sharedLines({ view, score }) {
    const result = isFinished(view) ? againstPar(view) : 'Not finished';
    if (view.level.endlessWays) return [`Score ${score}`, levelTitle(view)];
    return [
      `${levelTitle(view)}: ${result}`,
      ...(isFinished(view) && view.par ? [routeEmoji(view)] : []),
    ];
  },
};
