import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { medalFor } from '../../core/medals';
import type { Visit } from '../../play/visit';
import type { Cabinet } from '../../ui/cabinet';
import { medalWon } from '../../ui/play/goal';
import { stat } from '../../ui/play/parts';
import { gapWords } from '../../ui/result-words';
import { VERDICTS } from '../snake/snake-cabinet';
import { soloSteering } from '../snakes/steering';
import { buttons, keepButton, watchButton } from './buttons';
import { mazeBoard } from './picture';
import { rowsOf } from './rules/board';
import type { Maze } from './rules/game';
import { listenForSteps } from './stepping';
import { info } from './info';
import { goalOf, isStuck, mapOf, narrate, remaining, stepWords, STUCK, levelTitle } from './words';

const isFinished = ({ outcome }: Maze): boolean => outcome?.cause === 'finish';

const againstPar = ({ steps, par }: Maze): string =>
  `${stepWords(steps)}${par ? `, par ${par}` : ''}`;

function award({ run, result }: Visit): unknown {
  if (!result.par || run.help) return nothing;
  const medal = medalFor(info, run.options, result);
  const [, silver] = info.medals(run.options, result.par);
  const next = [`${silver} steps for Silver`, 'Par for Gold', 'For Platinum, par at normal pace'];
  return html`${medalWon(medal)}${next[medal - 1] && html`<p class="muted">${next[medal - 1]}</p>`}`;
}

/** A built-in endless level has the medals of any game with a score. */
function hasUsualMedals(view: unknown): boolean {
  const { level, number } = view as Maze;
  return level.waysOn !== null && number > 0;
}

export const mazeCabinet: Cabinet<Maze> = {
  keys: soloSteering.keys,
  sounds: soloSteering.sounds,
  animations: async () => (await import('./animations')).mazeAnimations,
  listen: listenForSteps,
  aspect: ({ level }) => level.columns / rowsOf(level),
  goal: ({ view }) => goalOf(view),
  nameOf: levelTitle,
  caption: ({ loop }) => levelTitle(loop.frame.view as Maze),
  advice: ({ view }) => (isStuck(view) ? STUCK : undefined),
  board(frame, ghost) {
    const { level, pace } = frame.view;
    // Feeds depend on the body, so in an endless level a ghost is on another course.
    const beside = ghost?.step === frame.step && !level.waysOn ? ghost.view : undefined;
    const map = (): unknown =>
      html`<div class="spoken">${mapOf(level).map((row) => html`<div>${row}</div>`)}</div>`;
    return html`${mazeBoard(frame, beside)}${pace ? nothing : guard([level], map)}`;
  },
  stats: ({ view, score }) =>
    view.level.waysOn
      ? stat('Score', score)
      : html`${stat('Steps', view.steps)}${view.par ? stat('Par', view.par) : nothing}`,
  narrate({ view, score }) {
    if (view.level.waysOn) return `${score} points`;
    return view.pace ? remaining(view) : narrate(view);
  },
  controls: soloSteering.controls,
  verdict({ outcome, who, view }) {
    if (!isFinished(view)) return VERDICTS[outcome.cause]!(who);
    return `${who.name} finished in ${againstPar(view)}`;
  },
  result({ view, score }) {
    const hasScore = isFinished(view) || view.level.waysOn;
    return html`<p class="headline">${hasScore ? `Final score ${score}` : 'No score'}</p>`;
  },
  brief({ view, score }) {
    if (view.level.waysOn) return String(score);
    return isFinished(view) ? stepWords(view.steps) : 'no finish';
  },
  boast({ view, score }) {
    const result = isFinished(view) ? againstPar(view) : 'Not finished';
    return [view.level.waysOn ? `Score ${score}` : result, levelTitle(view)];
  },
  lead: (own, ghost) =>
    own.view.level.waysOn ? undefined : gapWords(own.view.meals - ghost.view.meals, 'meal'),
  withholds: ({ view }) =>
    view.number || view.level.waysOn || isFinished(view)
      ? undefined
      : 'Play this level to its finish first. Its link holds your run, as proof that it can be done.',
  track({ frame }) {
    const view = frame.view as Maze;
    if (hasUsualMedals(view)) return undefined;
    return view.level.waysOn ? nothing : html`<p class="track">${remaining(view)}</p>`;
  },
  award: ({ frame, visit }) => (hasUsualMedals(frame.view) ? undefined : award(visit)),
  actions: buttons,
  watchButton,
  keepButton,
};
