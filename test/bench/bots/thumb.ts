// A model of a person at Rooms: sound routes, turns that are a little mistimed, and slow corrections.
import { draw } from '../../../src/core/random';
import { withDefaults } from '../../../src/core/options';
import { doorsOf, rooms as game, type Rooms } from '../../../src/games/rooms/rules/game';
import { beyond, isWall } from '../../../src/games/snakes/rules/board';
import { EXIT } from '../../../src/games/snakes/rules/glyphs';
import { headOf } from '../../../src/games/snakes/rules/body';
import { type Cell, type Direction } from '../../../src/games/snakes/rules/grid';

/** From a slip or a new feed to the first turn that answers it. */
const REACTION_MS = 250;
/** The look at a new room. */
const LOOK_MS = 1500;
/** In steps: what a turn is worth avoiding, and one that comes straight after another. */
const COST = { turn: 4, hurriedTurn: 8 };
/** A route goes on for so many steps past its goal, since the next goal is not yet known. */
const RUN_OUT = 6;
const MAX_MS = 30 * 60_000;

interface Step {
  readonly cell: Cell;
  readonly way: Direction;
}

interface Trail extends Step {
  readonly steps: number;
  readonly hasTurned: boolean;
  readonly before?: Trail;
}

const waysOn = (way: Direction): Direction[] => [way, (way + 1) % 4, (way + 3) % 4];

/** The route with the fewest steps and turns to the bonus, if that lasts, or else to the feed or exit. */
function routeIn(view: Rooms, queued: readonly Direction[] = []): Step[] {
  const { room, snakes, feed, bonus } = view;
  const { links, owed, heading } = snakes[0];
  const [doors, exit] = [doorsOf(view), room.cells.indexOf(EXIT)];
  const length = links.length + owed;
  const freeAfter = new Int16Array(room.cells.length);
  links.forEach((cell, at) => (freeAfter[cell] = length - at + 1));
  const start: Trail = { cell: links[0]!, way: heading, steps: 0, hasTurned: false };

  function onward(before: Trail, way: Direction): Trail | undefined {
    const [cell, steps] = [beyond(room, before.cell, way), before.steps + 1];
    if (isWall(room, cell, way, doors) || steps < freeAfter[cell]!) return undefined;
    if (way !== (queued[before.steps] ?? way)) return undefined;
    return { cell, way, steps, hasTurned: way !== before.way, before };
  }

  /** A person sees a pocket that is too small for the body. */
  function hasRoom(end: Trail): boolean {
    const seen = new Set<Cell>();
    for (let trail = end; trail.before && seen.size < length; trail = trail.before)
      seen.add(trail.cell);
    const found = [end];
    for (const trail of found) {
      if (found.length > length + RUN_OUT || trail.cell === exit) return true;
      for (const way of waysOn(trail.way)) {
        const next = onward(trail, way);
        if (!next || seen.has(next.cell)) continue;
        seen.add(next.cell);
        found.push(next);
      }
    }
    return false;
  }

  function search(goal: Cell, maxSteps = Infinity): Trail | undefined {
    const isDone = new Uint8Array(room.cells.length * 4);
    const byCost: Trail[][] = [[start]];
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const trail of byCost[cost] ?? []) {
        if (isDone[trail.cell * 4 + trail.way]++ || trail.steps > maxSteps) continue;
        if (trail.cell === goal && hasRoom(trail)) return trail;
        for (const way of waysOn(trail.way)) {
          const next = onward(trail, way);
          const turn = trail.hasTurned ? COST.hurriedTurn : COST.turn;
          if (next) (byCost[cost + 1 + (next.hasTurned ? turn : 0)] ??= []).push(next);
        }
      }
    }
    return undefined;
  }

  const clearFor = (trail?: Trail, most = RUN_OUT): number =>
    trail && most > 0 ? 1 + clearFor(onward(trail, trail.way), most - 1) : 0;

  let end = (bonus && search(bonus.cell, (bonus.digit - 1) * 4)) ?? search(feed ?? exit) ?? start;
  for (let trail: Trail | undefined = end; trail?.before; trail = trail.before)
    freeAfter[trail.cell] = trail.steps + length + 1;
  for (let more = 0; more < RUN_OUT && end.cell !== exit; more++) {
    const all = waysOn(end.way).flatMap((way) => onward(end, way) ?? []);
    const roomy = all.filter(hasRoom);
    const next =
      roomy.find((one) => !one.hasTurned && clearFor(one) > 1) ??
      roomy.sort((a, b) => clearFor(b) - clearFor(a))[0] ??
      all[0];
    if (!next) break;
    freeAfter[next.cell] = next.steps + length + 1;
    end = next;
  }
  const route: Step[] = [];
  for (let trail = end; trail.before; trail = trail.before) route.unshift(trail);
  return route;
}

/** Plays one run, with the queue, the holds and the mercy of the game's loop. */
export function thumbPlay(seed: number, errorMs: number, options = {}) {
  let random = Math.imul(seed + 1, 0x85ebca6b) >>> 0;
  function uniform(): number {
    const [value, next] = draw(random, 2 ** 20);
    random = next;
    return (value + 0.5) / 2 ** 20;
  }
  const error = () =>
    errorMs * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

  let state = game.start(withDefaults(game.options, { rooms: 'on', ...options }), seed);
  let [now, due, rethinkAt] = [0, game.delay(state)!, 0];
  let isOverdue = false;
  let queue: Direction[] = [];
  let route: Step[] = [];
  let swipes: { at: number; way: Direction }[] = [];
  const visited = [state.rooms.room.name];

  const isHeld = () => queue.length > 0 && game.holds!(state, queue[0]!);
  const isFatal = (way: Direction | null) => !!game.outcome(game.step(state, [way]).state);

  /** Each turn is aimed at the middle of the time in which it would be right. */
  function rethink(): void {
    const { snakes } = state.rooms;
    const delay = game.delay(state)!;
    const kept = isHeld() || isOverdue ? [] : queue;
    route = routeIn(state.rooms, kept);
    rethinkAt = Infinity;
    let [last, way] = [now, kept.at(-1) ?? snakes[0].heading];
    swipes = route.flatMap((step, at) => {
      if (at < kept.length || step.way === way) return [];
      way = step.way;
      const stepAt = due - (isOverdue ? game.mercyMs! : 0) + at * delay;
      last = Math.max(last, stepAt - delay / 2 + error());
      return [{ at: last, way }];
    });
  }

  function step(): void {
    const stepped = game.step(state, [isHeld() ? null : (queue.shift() ?? null)]);
    state = stepped.state;
    isOverdue = false;
    if (state.rooms.isWaiting) return enter();
    due = now + game.delay(state)!;
    const isAsPlanned = route.shift()?.cell === headOf(state.rooms.snakes[0]);
    const isLost =
      route.length < RUN_OUT - 1 &&
      !route.some(({ cell }) => state.rooms.room.cells[cell] === EXIT);
    if (!isAsPlanned || isLost || stepped.events.length > 0)
      rethinkAt = Math.min(rethinkAt, now + REACTION_MS);
  }

  /** The first swipe in a room has no moment to miss, and the route is known by then. */
  function enter(): void {
    visited.push(state.rooms.room.name);
    now += LOOK_MS;
    route = routeIn(state.rooms);
    queue = [route[0]!.way];
    step();
    rethink();
  }

  function swipe(way: Direction): void {
    if (isOverdue) {
      if (!game.admits(state, 0, [], way) || isFatal(way)) return;
      queue = [way];
      return step();
    }
    if (isHeld()) queue = [];
    if (game.admits(state, 0, queue, way)) queue.push(way);
  }

  while (!game.outcome(state) && now < MAX_MS) {
    now = Math.min(due, rethinkAt, swipes[0]?.at ?? Infinity);
    if (now === rethinkAt) rethink();
    else if (now < due) swipe(swipes.shift()!.way);
    else if (isOverdue || !isFatal(isHeld() ? null : (queue[0] ?? null))) step();
    else [isOverdue, due] = [true, due + game.mercyMs!];
  }
  return { ms: now, visited, end: state.rooms };
}
