// One phone has several storages. A link may open in one that the player does not usually play in.
import { html, nothing } from 'lit';
import { installMethod, isInsideAnotherApp } from '../platform/install';
import { copyText } from './copy';
import { isWhereOpened } from './trail';

const IN_A_CHAT_APP =
  'This chat app keeps its own results: copy the link to your browser or the installed app.';
const BESIDE_THE_APP =
  'This browser keeps its own results: if you installed the app, copy the link and paste it there.';

/** Says where else to play, on the screen that a link has opened. It belongs before that screen's buttons. */
export function apartNote(): unknown {
  const isApart = isInsideAnotherApp() || installMethod() === 'ios';
  if (!isApart || !isWhereOpened()) return nothing;
  return html`<div class="notice with-button">
    <p>${isInsideAnotherApp() ? IN_A_CHAT_APP : BESIDE_THE_APP}</p>
    <button @click=${() => copyText('Link', location.href)}>Copy</button>
  </div>`;
}
