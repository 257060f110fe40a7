import { svg, type SVGTemplateResult } from 'lit';
import { band, glyphs, type Spot } from '../previews';
import { LOOKS } from './looks';

/** A snake for the menu, head first. */
export function snakePreview(seat: number, ...links: Spot[]): SVGTemplateResult {
  const { head, link, colour } = LOOKS[seat]!;
  return svg`${band(colour, ...links)}${band(`${colour}-head`, links[0]!)}${glyphs(head, 'on-head', links[0]!)}${glyphs(link.repeat(links.length - 1), 'ink', ...links.slice(1))}`;
}
