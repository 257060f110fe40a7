import { html, nothing, type TemplateResult } from 'lit';
import { type Gesture, knows } from '../../data/gestures';
import type { Frame } from '../../play/frame';

const GLYPHS: Record<Gesture, string> = {
  swipe: '^\n<< o >>\nv',
  drag: '^\n<< @ >>\nv',
};

/** After so many steps the words would only be in the way. */
const STEPS_TOLD = 25;

/**
 * The area under the thumb. It teaches a gesture during a run's first moves. Someone who knows the
 * gesture gets only the words, and only until the run starts.
 */
export function gestureHint(
  gesture: Gesture,
  { phase, hasLearned, step }: Frame,
  words: TemplateResult,
): TemplateResult {
  const isKnown = knows(gesture);
  const glyphs = html`<i class="for-touch" aria-hidden="true" data-glyphs=${GLYPHS[gesture]}></i>`;
  return html`<p
    class="zone swipes"
    ?data-known=${hasLearned[0] || step > STEPS_TOLD || (isKnown && phase !== 'ready')}
  >
    ${isKnown ? nothing : glyphs}<span>${words}</span>
  </p>`;
}
