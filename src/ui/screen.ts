import type { TemplateResult } from 'lit';
import type { Pacing } from '../platform/slices';
import type { Route } from './navigation';

/** The colour of a screen's title and of its solid button. Each is a class in `theme.css`. */
export type Ink = 'green' | 'amber' | 'red' | 'blue' | 'cyan' | 'pink';

export interface Screen {
  readonly ink?: Ink;
  readonly title?: string;
  readonly content: TemplateResult;
  /** Is called once the screen has been drawn. */
  arrive?(): void;
  /** Is called with the control that led away. The next screen may take a moment to open. */
  leave?(used: HTMLElement | null): void;
}

/** Gives the screen for a route. A bad address is refused by throwing `BadInput`. */
export type ScreenFor = (route: Route, pacing: Pacing) => Screen | Promise<Screen>;
