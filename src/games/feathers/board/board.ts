import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Move } from '../../../core/game';
import type { Frame } from '../../../play/frame';
import type { Advice } from '../../../play/guide';
import type { Board } from '../../../ui/cabinet';
import { stat } from '../../../ui/play/parts';
import { birdAnimations } from '../../bird/animations';
import { asksForFlap, drawSky, skyBoard } from '../../bird/parts';
import { COLUMNS } from '../../bird/rules';
import type { OtherRoute } from '../friends';
import { columnAfter, COLUMNS_A_TURN } from '../rules/flight';
import { type FeathersView, flightOf } from '../rules/game';
import { type Landing, landingsOf } from './landings';
import { courseMap } from './map';
import {
  draw,
  type Drawing,
  flapSigns,
  holdsPrize,
  joined,
  movedBy,
  placesAlong,
  routeDrawing,
} from './overlay';
import { coursePicture } from './picture';
import { strip } from './strip';
import { birdColumn, usualLeft } from './window';

/** What a screen adds to the picture of the course. */
export interface Layers {
  /** The first column in view, if the player looks elsewhere than at the bird. */
  readonly lookingAt?: number;
  /** The flap that is pointed at. */
  readonly chosen?: Move;
  readonly advice?: Advice<FeathersView>;
  /** Whether the landing places wait for the answer to a question. */
  readonly isWaiting?: boolean;
  /** The routes that are drawn beside the player's on the map of a finished course. */
  readonly others?: readonly OtherRoute[];
}

/** The dotted route behind the bird, with a point for each turn and a trace of each prize that it took. */
function flownDrawing({ start, flaps }: FeathersView, backTo: number | undefined): Drawing {
  const places = placesAlong(start, flaps);
  const signs = places.slice(0, -1).flatMap((place, flown) => {
    const isTarget = backTo !== undefined && flown === backTo * COLUMNS_A_TURN;
    return [
      ...(holdsPrize(start, place) ? [{ look: 'taken', place, text: '*' }] : []),
      ...(flown % COLUMNS_A_TURN === 0
        ? [{ look: isTarget ? 'ring best' : 'point', place, text: '' }]
        : []),
    ];
  });
  return { lines: [{ look: 'flown', places }], signs };
}

function landingsDrawing(
  { view, refused }: Frame<FeathersView>,
  left: number,
  layers: Layers,
): Drawing {
  const landings = landingsOf(view, left + COLUMNS);
  const [best] = layers.advice?.better ?? [];
  const [own] = layers.advice?.own ?? [];
  const isPointedAt = ({ flap }: Landing): boolean => flap === (layers.chosen ?? refused);
  const lookOf = (one: Landing): string =>
    `choice ${one.crash ? 'fatal' : ''} ${one.flap === best ? 'best' : one.flap === own ? 'own' : ''} ${isPointedAt(one) ? 'chosen' : ''}`;
  // On a star the number steps aside, to where the board has room for it.
  const asideOf = ({ place }: Landing): string => {
    if (!holdsPrize(view.start, place)) return '';
    return place[0] > left + COLUMNS - 1 ? 'aside left' : 'aside';
  };
  return {
    lines: landings.map((one) => ({ look: lookOf(one), places: one.path })),
    signs: landings.flatMap((one) => [
      { look: `ring ${lookOf(one)} ${asideOf(one)}`, place: one.place, text: String(one.flap) },
      ...(one.crash && isPointedAt(one) ? [{ look: 'crash', place: one.crash, text: 'x' }] : []),
    ]),
  };
}

function adviceDrawing(view: FeathersView, { better, own }: Advice): Drawing {
  const flight = flightOf(view);
  const later = flapSigns(flight, better, 'best').slice(1);
  const routes = joined(routeDrawing(flight, own, 'own'), routeDrawing(flight, better, 'best'), {
    lines: [],
    signs: later,
  });
  return movedBy(routes, view.flaps.length * COLUMNS_A_TURN);
}

function overBoard(frame: Frame<FeathersView>, left: number, layers: Layers): unknown {
  const { view, step } = frame;
  const { advice, isWaiting, others = [] } = layers;
  if (view.outcome?.winner === 0 || others.length > 0) return courseMap(view, others);
  const flown = flownDrawing(view, advice?.kind === 'undo' ? advice.to.flaps.length : undefined);
  const ahead =
    asksForFlap(frame) && !isWaiting
      ? joined(
          ...(advice ? [adviceDrawing(view, advice)] : []),
          landingsDrawing(frame, left, layers),
        )
      : undefined;
  const layer = (drawing: Drawing, look: string): unknown =>
    html`<div class="overlay ${look}">${draw(movedBy(drawing, -left), COLUMNS)}</div>`;
  // What lies ahead appears once the bird has landed. The route slides along when the view moves on.
  return html`${keyed(usualLeft(view), layer(flown, 'behind'))}${ahead ? keyed(step, layer(ahead, 'ahead')) : nothing}`;
}

/** Tells the skin how far the view and the bird have moved in the last turn, for it to animate. */
function motionOf({ view, previous, moved }: Frame<FeathersView>): string {
  if (!moved) return '';
  return `--slid:${usualLeft(view) - usualLeft(previous)};--flew:${birdColumn(view) - birdColumn(previous)};`;
}

export const boardWith = (layersOn: (view: FeathersView) => Layers): Board<FeathersView> => ({
  ...skyBoard,
  animations: birdAnimations((view) => birdColumn(view) - usualLeft(view)),
  draw(frame) {
    const layers = layersOn(frame.view);
    const left = layers.lookingAt ?? usualLeft(frame.view);
    const picture = coursePicture(frame.view, left);
    return drawSky(
      frame,
      picture,
      strip(frame, left),
      overBoard(frame, left, layers),
      `--course:${columnAfter(frame.view.turns) + 1};${motionOf(frame)}`,
    );
  },
  figures: ({ view }) => html`${stat('Score', view.score)}${stat('Par', view.par)}`,
});
