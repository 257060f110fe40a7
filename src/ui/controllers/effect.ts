import type { ReactiveController, ReactiveElement } from 'lit';
import type { Observable } from '../../core/observable';

/** Sets an effect up. The effect is ended by the signal, or by the function that is returned. */
type SetUp<Input> = (input: Input, signal: AbortSignal) => (() => void) | void;

/** Keeps something outside an element in step with it: set up anew for each input, ended as it leaves. */
export class Effect<Input> implements ReactiveController {
  private active?: { input: Input; end(): void };

  constructor(
    private readonly host: ReactiveElement,
    private readonly input: () => Input,
    private readonly setUp: SetUp<Input>,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const input = this.input();
    if (!this.host.isConnected || (this.active && this.active.input === input)) return;
    this.active?.end();
    const life = new AbortController();
    const cleanUp = this.setUp(input, life.signal);
    const end = (): void => {
      life.abort();
      cleanUp?.();
    };
    this.active = { input, end };
  }

  hostDisconnected(): void {
    this.active?.end();
    this.active = undefined;
  }
}

/** An effect that lasts for as long as the element is in the page. */
export const whileConnected = (
  host: ReactiveElement,
  setUp: (signal: AbortSignal) => (() => void) | void,
): ReactiveController =>
  new Effect(
    host,
    () => null,
    (_, signal) => setUp(signal),
  );

/** Draws the element again whenever the source has news. */
export const watch = <News>(
  host: ReactiveElement,
  source: () => Observable<News>,
): ReactiveController =>
  new Effect(host, source, (news) => news.subscribe(() => host.requestUpdate()));
