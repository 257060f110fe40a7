import { html } from 'lit';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Cabinet, Offers, Scene } from '../../ui/cabinet';
import { choose, goTo } from '../../ui/play/common-actions';
import { arenaBoard } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { soloSteering, steerBySwipes } from '../snakes/steering';
import { rivalAfter, RIVALS, RIVALS_PAGE } from './ladder';
import { figures, ownerOf } from './seats';
import { duelWords } from './words';

/** A win that counts offers the next rung of the ladder, and the first one leads there. */
function nextRival({ visit, frame }: Scene): Offers {
  const { options } = visit.run;
  const rival = rivalAfter(options.rival!);
  if (!rival || frame.outcome?.winner !== 0 || !visit.tallyAgainstComputer) return {};
  const climb = (): void => choose(visit, { ...options, rival });
  return {
    next: {
      label: `Next: ${RIVALS[rival]!.name}`,
      leads: visit.tallyAgainstComputer[0] === 1,
      run: climb,
    },
  };
}

export const duelCabinet: Cabinet<Arena> = {
  board: { ...arenaBoard, figures },
  input: {
    keys: { ...bindKeys(0, WASD), ...bindKeys(1, ARROWS) },
    howTo: soloSteering.howTo,
    listen: steerBySwipes(ownerOf),
    controls: (frame, send) => (frame.people === 2 ? html`` : soloSteering.controls(frame, send)),
  },
  words: duelWords,
  offers: (scene) =>
    scene.frame.phase === 'over'
      ? nextRival(scene)
      : { more: [goTo(scene, { label: 'Rivals', address: `#/${RIVALS_PAGE}` })] },
};
