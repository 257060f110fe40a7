// The sketch and its rings as they lie over the board, and the finger that draws there.
import { html, type TemplateResult } from 'lit';
import type { Move } from '../../../core/game';
import { isStrayTouch } from '../../../input/guard';
import { COLUMNS, ROWS } from '../../bird/rules';
import { draw, type Drawing, flapSigns, holdsPrize, routeDrawing } from '../board/overlay';
import { COLUMNS_A_TURN, type Flight } from '../rules/flight';
import type { Pencil } from './pencil';
import { type Ring, ringsOf, type Target, targetNear } from './rings';
import type { Sketch } from './sketch';

function sketchDrawing(from: Flight, sketch: Sketch, chosen: Move | undefined): Drawing {
  const route = routeDrawing(from, sketch.flaps, 'sketch');
  const lastLeg = route.lines[0]!.places.slice((sketch.flaps.length - 1) * COLUMNS_A_TURN);
  const rings = ringsOf(sketch);
  const lookOf = ({ flap, crashes }: Ring): string =>
    `choice ${crashes ? 'fatal' : ''} ${flap === chosen ? 'chosen' : ''}`;
  // On a star the number steps aside, to where the board has room for it.
  const asideOf = ({ place }: Ring): string => {
    if (!holdsPrize(from, place)) return '';
    return place[0] > COLUMNS - 1 ? 'aside left' : 'aside';
  };
  return {
    lines: [
      ...rings.map((ring) => ({ look: lookOf(ring), places: ring.path })),
      ...route.lines,
      ...(sketch.tip.outcome ? [{ look: 'doomed', places: lastLeg }] : []),
    ],
    signs: [
      ...route.signs,
      ...flapSigns(from, sketch.flaps, 'sketch'),
      ...rings.map((ring) => ({
        look: `ring ${lookOf(ring)} ${asideOf(ring)}`,
        place: ring.place,
        text: String(ring.flap),
      })),
    ],
  };
}

/** The finger that is on the board. It may slide to another ring, and draws as it lifts. */
let finger: number | undefined;

export function paper(view: Flight, pencil: Pencil): TemplateResult {
  function targetOf({ currentTarget, x, y }: PointerEvent): Target | undefined {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cell = { width: box.width / COLUMNS, height: box.height / ROWS };
    const place = [(x - box.x) / cell.width, (y - box.y) / cell.height] as const;
    return targetNear(place, cell, view, pencil.sketch);
  }

  function point(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' && event.pointerId !== finger) return;
    const target = targetOf(event);
    pencil.choose(target && 'flap' in target ? target.flap : undefined);
  }

  function land(event: PointerEvent): void {
    if (event.button !== 0 || isStrayTouch()) return;
    finger = event.pointerId;
    point(event);
  }

  function lift(event: PointerEvent): void {
    if (event.pointerId !== finger) return;
    finger = undefined;
    const target = targetOf(event);
    if (!target) return;
    if ('flap' in target) pencil.add(target.flap);
    else pencil.rubOutTo(target.keeps);
  }

  return html`<div
    class="overlay paper"
    @pointerdown=${land}
    @pointermove=${point}
    @pointerup=${lift}
    @pointerleave=${() => pencil.choose(undefined)}
  >
    ${draw(sketchDrawing(view, pencil.sketch, pencil.chosen), COLUMNS)}
  </div>`;
}
