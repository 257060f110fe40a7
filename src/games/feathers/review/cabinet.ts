// A lesson shows the better route for as long as the player follows it. After that it is practice.
import { html } from 'lit';
import { atOnce } from '../../../core/at-once';
import { Cursor } from '../../../core/cursor';
import type { Move } from '../../../core/game';
import { stepsOf } from '../../../core/run';
import { runIn } from '../../../play/run-links';
import type { Visit } from '../../../play/visit';
import type { Cabinet } from '../../../ui/cabinet';
import { asksForFlap, flapButtons } from '../../bird/parts';
import { COLUMNS } from '../../bird/rules';
import { boardWith, NO_LAYERS } from '../board/board';
import { draw, flapSigns, routeDrawing } from '../board/overlay';
import { cabinetFor, handNote } from '../cabinet';
import type { FeathersState, FeathersView } from '../rules/game';
import { feathersWords } from '../words';
import { lessonActions } from './actions';
import { type Lesson, lessonFor } from './lesson';

/** The rest of the better route. It is empty once the player has left it, or flown it to its end. */
function routeAhead({ turn, better }: Lesson, { flaps }: FeathersView): readonly Move[] {
  const since = flaps.slice(turn - 1);
  return since.every((flap, at) => flap === better[at]) ? better.slice(since.length) : [];
}

function lessonWords({ turn, cost, better, own, trick }: Lesson): string {
  if (!cost) return `Turn ${turn} cost nothing.`;
  const loss =
    cost === 'fatal' ? 'led to the crash' : `cost ${cost === 1 ? 'a star' : `${cost} stars`}`;
  const advice = trick ? ` ${trick.words} (course ${trick.level}).` : '';
  return `Your red ${own[0]} ${loss}. The green ${better[0]} is better.${advice}`;
}

export function lessonCabinet(visit: Visit): Cabinet<FeathersView> {
  const { address, start } = visit.session;
  const { game } = visit.loop.cursor;
  const run = runIn(address);
  const before = atOnce(Cursor.through(game, start)).state as FeathersState;
  const lesson = lessonFor(
    before,
    [...stepsOf(game, run)].map(([flap]) => flap!),
  );
  const practice = cabinetFor(visit, true);
  const isGuided = (view: FeathersView): boolean => routeAhead(lesson, view).length > 0;
  const isAtStart = ({ flaps }: FeathersView): boolean => flaps.length < lesson.turn;

  function overlay(view: FeathersView): unknown {
    const ahead = routeAhead(lesson, view);
    const best = routeDrawing(view, ahead, 'best');
    const own = routeDrawing(view, isAtStart(view) ? lesson.own : [], 'own');
    const signs = [...own.signs, ...best.signs, ...flapSigns(view, ahead, 'best')];
    return html`<div class="overlay">
      ${draw({ lines: [...own.lines, ...best.lines], signs }, COLUMNS)}
    </div>`;
  }
  const guidedBoard = boardWith({ ...NO_LAYERS, overlay });

  function coach(view: FeathersView): string {
    if (!isGuided(view)) return practice.words.goal(view, run.options);
    if (isAtStart(view)) return lessonWords(lesson);
    return `The best route goes on with ${routeAhead(lesson, view)[0]}.`;
  }

  const place = lesson.costlyTurns.indexOf(lesson.turn) + 1;
  return {
    board: {
      ...practice.board,
      draw: (frame, ghosts) =>
        (isGuided(frame.view) ? guidedBoard : practice.board).draw(frame, ghosts),
    },
    input: {
      ...practice.input,
      controls(frame, send) {
        const [best] = routeAhead(lesson, frame.view);
        if (best === undefined) return practice.input.controls(frame, send);
        return flapButtons(send, (flap) => (flap === best ? 'best' : handNote(frame.view, flap)));
      },
    },
    words: {
      ...practice.words,
      name: () => (place ? `Review ${place} of ${lesson.costlyTurns.length}` : undefined),
      goal: coach,
      advice: ({ view }) => coach(view),
      narrate: (frame) => (isGuided(frame.view) ? feathersWords : practice.words).narrate(frame),
    },
    offers: (scene) =>
      isGuided(scene.frame.view) && asksForFlap(scene.frame)
        ? { lead: lessonActions(scene, run, lesson) }
        : practice.offers(scene),
  };
}
