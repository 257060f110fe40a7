// A race is played on the usual screen, with a cabinet that also shows the ghost.
import { html, nothing, type TemplateResult } from 'lit';
import { hasBest } from '../../data/records';
import { listingOf } from '../../games/list';
import { meetsHush } from '../../input/guard';
import type { Pacing } from '../../platform/slices';
import { type Race, raceAt, rankAgainst } from '../../play/race-mode';
import type { Cabinet } from '../cabinet';
import { replayButton, type Scene, withSharing } from '../play/panel';
import { goButton, menuButton } from '../play/parts';
import { playScreen } from '../play/play-screen';
import type { Screen } from '../routes';
import type { Route } from '../trail';
import { ghostNote, leadWords, raceWords } from './race-words';
import '../play/goal.css';
import './race.css';

export function racing(cabinet: Cabinet, { ghost, isMine }: Omit<Race, 'mode'>): Cabinet {
  const wordsOn = ({ visit, frame }: Scene): ReturnType<typeof raceWords> | undefined => {
    const order = rankAgainst(visit, ghost);
    return order === undefined ? undefined : raceWords(cabinet, order, frame, ghost.last);
  };

  function sendBack(scene: Scene): TemplateResult {
    const share = (): void => withSharing(({ shareOwn }) => shareOwn(scene, wordsOn(scene)?.reply));
    const { visit } = scene;
    // Whoever presses the key that flaps wants to fly again, though the focus is on Share.
    function onKey(event: KeyboardEvent): void {
      if (!cabinet.restartsOnMove || !cabinet.keys[event.code]) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat && !meetsHush()) scene.newGame();
    }
    const next = visit.mode.next?.();
    return html`${cabinet.review?.(visit)}
      <div class="buttons">
        <div class="buttons onward">
          <button class="primary" @click=${share} @keydown=${onKey}>Share</button>
          <button @click=${scene.newGame}>Play again</button>
        </div>
        ${menuButton}${replayButton(visit.run)}${next && goButton(next)}${cabinet.keepButton?.(visit.run)}
      </div>`;
  }

  return {
    ...cabinet,
    board: (frame) => cabinet.board(frame, ghost.beside(frame)),
    track({ visit, frame }) {
      if (!hasBest(visit.mode.game, visit.run.options)) return nothing;
      return html`<p class="track gap">
        ${leadWords(cabinet, frame, ghost.beside(frame), ghost.last)}
      </p>`;
    },
    caption(visit) {
      const { phase } = visit.loop;
      const note =
        (phase === 'ready' || phase === 'paused') && ghostNote(cabinet, visit, ghost, isMine);
      return [cabinet.caption?.(visit), note].filter(Boolean).join('. ') || undefined;
    },
    praise(scene) {
      const words = wordsOn(scene);
      return words && html`<p class="race-result">${words.verdict}</p>`;
    },
    // A medal that is not kept would only mislead.
    award: (scene) => (scene.visit.mode.ranking ? cabinet.award?.(scene) : nothing),
    actions: (scene) =>
      scene.frame.phase === 'over' && !isMine ? sendBack(scene) : cabinet.actions?.(scene),
    watchButton: (visit) => (visit.loop.phase === 'over' ? cabinet.watchButton?.(visit) : nothing),
  };
}

export async function screenFor(route: Route, pacing: Pacing): Promise<Screen> {
  const race = await raceAt(route.address, pacing);
  const cabinet = await listingOf(race.mode.game.id)!.cabinet();
  return playScreen(race.mode, racing(cabinet, race), route, pacing);
}
