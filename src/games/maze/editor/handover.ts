// How a level leaves the editor: as a link, or as text.
import { playThrough } from '../../../play/engine';
import { momentOf } from '../../../play/frame';
import { copyText } from '../../../ui/copy';
import { showDialog } from '../../../ui/dialog';
import { share } from '../../../ui/sharing';
import { bestOn, draft } from '../drafts';
import { engine } from '../engine';
import { isEndless } from '../rules/level';
import { writeSketch } from '../rules/text';
import { mazeWords } from '../words';
import type { Desk } from './desk';

export async function shareLevel({ id, text, sketch }: Desk): Promise<void> {
  const best = bestOn({ text, bests: draft(id).read()?.bests ?? [] }, engine.rules.at(-1)!.version);
  if (!best) {
    const task = isEndless(sketch) ? 'Play this level to a crash' : 'Play this level to its finish';
    return void showDialog(
      `${task} first. Its link holds your run, as its proof and its first ghost.`,
    );
  }
  const last = momentOf(await playThrough(engine, best.run));
  share({ run: best.run, last, words: mazeWords });
}

export const copyLevel = ({ sketch }: Desk): Promise<void> => copyText('Text', writeSketch(sketch));
