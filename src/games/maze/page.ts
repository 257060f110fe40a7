// What `#/maze` opens: the list of levels, or one of them.
import { BadInput } from '../../core/bad-input';
import type { Pacing } from '../../platform/slices';
import { readAddress, readGameQuery } from '../../play/address';
import { Ghost } from '../../play/ghost';
import { playThrough } from '../../play/opening';
import { playScreen } from '../../ui/play/play-screen';
import { racing } from '../../ui/race/race-screen';
import type { Screen } from '../../ui/routes';
import type { Route } from '../../ui/trail';
import { listScreen } from './list/level-list';
import { mazeCabinet } from './maze-cabinet';
import { builtInMode, draftMode, WITH_GHOST } from './modes';
import { info } from './info';

export async function screenFor(route: Route, pacing: Pacing): Promise<Screen> {
  const { query } = readAddress(route.address);
  const [asked, draft] = [readGameQuery(info.options, query), query.get('draft')];
  if (asked.daily) throw new BadInput('Maze has no daily game.');
  if (!asked.options && !draft) return listScreen(route, pacing);

  const mode = draft ? draftMode(draft, asked) : await builtInMode(asked);
  const best = query.get('ghost') === 'on' && mode.ranking && mode.ownGhost?.(mode.options!);
  if (!best) return playScreen(mode, mazeCabinet, route, pacing);

  const address = mode.address() + WITH_GHOST;
  const ghost = new Ghost(await playThrough(best, pacing));
  const isOutrun = (): boolean => mode.ranking!.best(mode.options!).score !== ghost.result.score;
  const race = {
    ...mode,
    choosable: {},
    race: undefined,
    address: () => address,
    // A new best is the next ghost.
    successor: () => (isOutrun() ? address : undefined),
  };
  return playScreen(race, racing(mazeCabinet, { ghost, isMine: true }), route, pacing);
}
