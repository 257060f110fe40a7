// Controllers by which a screen uses the device.
import type { ReactiveController, ReactiveElement } from 'lit';
import { startQuietPeriod, isTapping } from '../../input/guard';
import { fieldOf } from '../../input/keys';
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
    onInterruption((event) => {
      // Someone who taps to play goes on for a while before noticing. A dialog is one that they asked for.
      if (event && loop().isRunning && loop().hasPeople && isTapping())
        startQuietPeriod({ gapMs: 900, atMostMs: 5000 });
      loop().pause();
    }, signal);
  });

/** While a person plays, a swipe from the screen's edge does not leave the game, and Back pauses it. */
export const holdBackGesture = (host: ReactiveElement, loop: () => Loop): ReactiveController =>
  new Effect(
    host,
    () => loop().hasPeople && loop().phase,
    (phase, signal) => {
      if (!phase || phase === 'paused' || phase === 'over') return;
      claimEdges(host, signal);
      if (loop().isRunning) onBackGesture(() => loop().pause(), signal);
    },
  );

/** A field keeps every key but Esc, which leaves the field and nothing else. */
const answerInField = ({ key }: KeyboardEvent, field: HTMLElement): (() => void) | undefined =>
  key === 'Escape' ? () => field.blur() : undefined;

/** Does what `answerTo` gives for a key. A key that gets no answer is left to the browser. */
export const answerKeys = (
  host: ReactiveElement,
  answerTo: (event: KeyboardEvent) => (() => void) | undefined,
): ReactiveController =>
  whileConnected(host, (signal) => {
    const onKey = (event: KeyboardEvent): void => {
      const field = fieldOf(event);
      const answer = field ? answerInField(event, field) : answerTo(event);
      if (!answer) return;
      event.preventDefault();
      answer();
    };
    addEventListener('keydown', onKey, { signal });
  });
