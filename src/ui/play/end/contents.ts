// What fills the panel once a run is over.
import { html, nothing } from 'lit';
import type { Scene } from '../../cabinet';
import { captions } from '../captions';
import type { PanelContents } from '../panel';
import { captionLines } from '../parts';
import './install-offer';
import { endMessage } from './message';
import { fittedAtEnd } from './more';
import { endPlaces } from './places';
import { variantToTry } from './variant-to-try';

function notes(scene: Scene): unknown {
  const { hasReceipt, course, verdict } = scene.visit;
  return html`${hasReceipt ? nothing : captionLines(captions(scene))} ${variantToTry(scene)}
  ${course.day && verdict.isResult ? html`<install-offer></install-offer>` : nothing}`;
}

export const AT_THE_END: PanelContents = {
  placesIn: endPlaces,
  shownPlaces: (scene) => fittedAtEnd(endPlaces(scene)),
  message: endMessage,
  notes,
};
