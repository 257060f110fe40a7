// Plays a visit through its inputs, as a person would. The timers must be fake ones.
import { vi } from 'vitest';

/** Makes the moves of the game's own bot, until the visit is as wanted or its run is over. */
export function playUntil(app, visit, isDone) {
  const { loop, run } = visit;
  const bot = app.engines[run.game].bot(run.options, 0);
  let memory = bot.start(1);
  loop.resume();
  while (loop.phase === 'countdown') vi.advanceTimersToNextTimer();
  while (loop.phase !== 'over' && !isDone(loop.frame)) {
    const { view, step, phase } = loop.frame;
    let move;
    [move, memory] = bot.decide(view, 0, memory);
    // A snake that is to go straight on still needs an input to start.
    if (phase === 'ready') move ??= view.snakes[0].heading;
    if (move !== null) loop.input(0, move);
    while (loop.cursor.step === step && loop.isTicking) vi.advanceTimersToNextTimer();
    if (loop.cursor.step === step) throw new Error(`The move ${move} was refused at step ${step}.`);
  }
}

/** Holds one move after another for a long while each, which no run survives. */
export function crash({ loop }) {
  loop.resume();
  for (let tries = 0; loop.phase !== 'over'; tries++) {
    if (tries === 1000) throw new Error('The run does not end.');
    loop.input(0, Math.floor(tries / 40) % 4);
    vi.advanceTimersByTime(200);
  }
}
