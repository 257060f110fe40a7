import { html } from 'lit';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Action } from '../../ui/actions';
import type { Cabinet, Scene } from '../../ui/cabinet';
import { tallyAgainstComputer } from '../../ui/play/tallies';
import { usualActions } from '../../ui/play/usual-actions';
import { choose } from '../../ui/play/ways-on';
import { arenaBoard } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import { soloSteering, steerBySwipes } from '../snakes/steering';
import { rivalAfter, RIVALS } from './ladder';
import { figures, ownerOf } from './seats';
import { duelWords } from './words';

/** A win that counts offers the next rung of the ladder. */
function nextRival({ visit, frame }: Scene): Action[] {
  const { options } = visit.run;
  const rival = rivalAfter(options.rival!);
  if (!rival || frame.outcome?.winner !== 0 || !tallyAgainstComputer(visit)) return [];
  const climb = (): void => choose(visit, { ...options, rival });
  return [{ label: `Next: ${RIVALS[rival]!.name}`, rank: 'secondary', run: climb }];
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
  actions: (scene) => [...usualActions(scene), ...nextRival(scene)],
};
