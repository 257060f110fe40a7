// How a level leaves the editor: as a link, or as text.
import { playThrough } from '../../../play/engine';
import { momentOf } from '../../../play/frame';
import { copyText } from '../../../ui/copy';
import { askFirst } from '../../../ui/dialog';
import { share } from '../../../ui/sharing';
import { bestOn, draft } from '../drafts';
import { engineFor } from '../drawn-par';
import { engine } from '../engine';
import { isEndless } from '../rules/level';
import { chatText } from '../rules/text';
import { mazeWords } from '../words';
import type { Desk } from './desk';

export async function shareLevel(desk: Desk, play: () => void): Promise<void> {
  desk.settle();
  const { id, text, board } = desk;
  const best = bestOn({ text, bests: draft(id).read()?.bests ?? [] }, engine.rules.at(-1)!.version);
  if (!best) {
    const task = isEndless(board) ? 'Play this level to a crash' : 'Play this level to its finish';
    askFirst(`${task} first, since its link holds your run.`, 'Play it', play);
    return;
  }
  const last = momentOf(await playThrough(await engineFor(text), best.run));
  share({ run: best.run, last, words: mazeWords, isOwn: true });
}

export const copyLevel = ({ board }: Desk): Promise<void> => copyText('Text', chatText(board));
