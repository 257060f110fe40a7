import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../core/game';
import type { Observable } from '../core/observable';
import { settings } from '../data/settings';
import { type Note, playNotes } from '../platform/notes';
import { holdAudio } from '../platform/sound';
import { vibrate } from '../platform/vibration';
import type { Loop } from '../play/loop';
import { Effect } from './controllers/effect';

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
function soundPlayer(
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

/** Sounds and vibrates for what happens in each run. */
export const playSounds = (
  host: ReactiveElement,
  loop: () => Loop,
  events: () => Observable<readonly GameEvent[]>,
  sounds: () => Sounds,
): ReactiveController =>
  new Effect(host, loop, (current, signal) => {
    const play = soundPlayer(sounds(), current, signal);
    return events().subscribe((happened) => {
      if (current.phase !== 'ready') play(happened);
    });
  });
