// The line that says whose run this is, whether it counts, and which day it belongs to.
import type { Visit } from '../../play/visit';
import type { Cabinet } from '../cabinet';
import { HELP_NOTES } from '../words';

function help({ hasHints }: Cabinet, { run, loop, best }: Visit): string | undefined {
  if (run.help) return loop.hasPeople || !loop.isRunning ? HELP_NOTES[run.help] : undefined;
  const offersHint = hasHints && (loop.phase === 'ready' || loop.phase === 'playing');
  return offersHint && best !== null ? 'With a hint, a run sets no record' : undefined;
}

export function captions(cabinet: Cabinet, visit: Visit): string[] {
  const { mode, run, id, loop } = visit;
  const ofMode = mode.captions?.({ run, id, isOver: loop.phase === 'over' }) ?? [];
  return [...ofMode, cabinet.caption?.(visit), help(cabinet, visit)].flatMap((line) => line ?? []);
}
