import type { GameEvent } from '../core/game';
import { settings } from '../data/settings';
import { type Note, playNotes } from '../platform/notes';
import { holdAudio } from '../platform/sound';
import { vibrate } from '../platform/vibration';
import type { Loop } from '../play/loop';

/** How an event sounds and feels. */
interface Sound {
  readonly notes: readonly Note[];
  readonly buzz: VibratePattern;
  /** Whether its pitch rises through a quick series. */
  readonly climbs?: boolean;
}

/** A game's sound for each kind of event. */
export type Sounds = Readonly<Record<string, Sound>>;

/** Events no further apart than this, in game time, are a series. */
const SERIES_MS = 3000;
/** Up the pentatonic scale, in semitones. A longer series stays at the top. */
const CLIMB = [0, 2, 4, 7, 9, 12];

/** Gives the function that sounds and vibrates for one loop's events, until the signal aborts. */
export function soundPlayer(
  sounds: Sounds,
  loop: Loop,
  signal: AbortSignal,
): (events: readonly GameEvent[]) => void {
  const series = [0, 1].map(() => ({ rung: 0, at: -Infinity }));
  function climb(seat: number): number {
    const [{ rung, at }, now] = [series[seat]!, loop.cursor.elapsedMs];
    const next = now - at > SERIES_MS ? 0 : Math.min(rung + 1, CLIMB.length - 1);
    series[seat] = { rung: next, at: now };
    return CLIMB[next]!;
  }

  signal.addEventListener('abort', () => holdAudio(false));
  return (events) => {
    const { sound, vibration } = settings();
    // The device opens before a run's first sound, and closes after its last.
    if (loop.isTicking) holdAudio(sound);
    for (const { kind, seat } of events) {
      const cue = sounds[kind];
      if (cue && sound && loop.speed === 1) playNotes(cue.notes, cue.climbs ? climb(seat) : 0);
      if (cue && vibration && loop.hasPeople) vibrate(cue.buzz);
    }
    if (!loop.isTicking) holdAudio(false);
  };
}
