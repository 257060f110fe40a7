import { html, type TemplateResult } from 'lit';
import {
  ONE_WAYS,
  DIGITS,
  EXIT,
  FLOOR,
  GATE,
  GLYPHS,
  HEAD,
  PLATE,
  PORTALS,
  TAIL,
  WALL,
} from '../../snakes/rules/glyphs';
import { WAYS } from '../narration';

const SINGLES: Record<string, [name: string, meaning: string]> = {
  [WALL]: ['wall', 'drag to draw'],
  [FLOOR]: ['floor', 'rubs out. Open edges wrap'],
  [HEAD]: ['head', 'where the snake starts'],
  [TAIL]: ['tail', 'goes beside the head'],
  [EXIT]: ['exit', 'opens once all food is eaten'],
  [PLATE]: ['plate', 'lie on all to open gates'],
  [GATE]: ['gate', 'open while all plates are held'],
};

function describe(glyph: string): [name: string, meaning: string] {
  if (DIGITS.includes(glyph)) return [`food ${glyph}`, `grows the snake by ${glyph}`];
  if (PORTALS.includes(glyph)) return [`portal ${glyph}`, 'one of a pair'];
  if (ONE_WAYS.includes(glyph))
    return [`one-way ${WAYS[ONE_WAYS.indexOf(glyph)]}`, 'no other way in'];
  return SINGLES[glyph] ?? ['unknown', ''];
}

export const nameOfGlyph = (glyph: string): string => describe(glyph)[0];

/** Radio buttons, so that it is one stop for Tab. */
export const palette = (brush: string, choose: (glyph: string) => void): TemplateResult =>
  html`<div class="palette" role="radiogroup" aria-label="Glyph">
      ${[...GLYPHS].map(
        (glyph) =>
          html`<label data-glyph=${glyph} data-kind=${nameOfGlyph(glyph).split(' ')[0]!}>
            <input
              type="radio"
              name="glyph"
              aria-label=${nameOfGlyph(glyph)}
              .checked=${glyph === brush}
              @change=${() => choose(glyph)}
            />
          </label>`,
      )}
    </div>
    <p class="meaning muted">${describe(brush).join(': ')}</p>`;
