// Controllers by which a screen uses the device.
import type { ReactiveController, ReactiveElement } from 'lit';
import { hush, isTapping } from '../../input/guard';
import { belongsToBrowser } from '../../input/keys';
import { claimEdges, onBackGesture } from '../../platform/gestures';
import { keepAwake, onInterruption } from '../../platform/screen';
import { setIdle } from '../../platform/updates';
import type { Loop } from '../../play/loop';
import { Effect, whileConnected } from './effect';

/** A controller that keeps a switch on for as long as a condition holds. */
const switchFor =
  (turn: (on: boolean) => void) =>
  (host: ReactiveElement, condition: () => boolean): ReactiveController =>
    new Effect(host, condition, (holds) => {
      if (!holds) return undefined;
      turn(true);
      return () => turn(false);
    });

export const stayAwakeWhile = switchFor(keepAwake);
export const allowUpdateWhile = switchFor(setIdle);

export const pauseWhenInterrupted = (host: ReactiveElement, loop: () => Loop): ReactiveController =>
  whileConnected(host, (signal) => {
    onInterruption(() => {
      // Someone who taps to play goes on for a while before noticing.
      if (loop().isRunning && loop().hasPeople && isTapping()) hush({ gapMs: 900, atMostMs: 5000 });
      loop().pause();
    }, signal);
  });

/** While a person plays, a swipe from the screen's edge does not leave the game. */
export const holdBackGesture = (host: ReactiveElement, loop: () => Loop): ReactiveController =>
  new Effect(
    host,
    () => loop().hasPeople && loop().phase,
    (phase, signal) => {
      if (!phase || phase === 'paused' || phase === 'over') return;
      claimEdges(host, signal);
      if (loop().isTicking) onBackGesture(() => loop().pause(), signal);
    },
  );

/** Does what `answerTo` gives for a key. A key that gets no answer is left to the browser. */
export const answerKeys = (
  host: ReactiveElement,
  answerTo: (event: KeyboardEvent) => (() => void) | undefined,
): ReactiveController =>
  whileConnected(host, (signal) => {
    const onKey = (event: KeyboardEvent): void => {
      const answer = belongsToBrowser(event) ? undefined : answerTo(event);
      if (!answer) return;
      event.preventDefault();
      answer();
    };
    addEventListener('keydown', onKey, { signal });
  });
