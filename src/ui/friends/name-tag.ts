import { html, type TemplateResult } from 'lit';
import type { Label } from '../../data/friends/names';
import './name-tag.css';

/** A name on one line. Where it does not fit it is clipped, and the number that tells namesakes apart stays. */
export const nameTag = ({ name, givenName }: Label, colour?: number): TemplateResult =>
  html`<span class="name-tag ${colour === undefined ? '' : `colour-${colour}`}"
    ><bdi>${givenName}</bdi>${name.slice(givenName.length)}</span
  >`;
