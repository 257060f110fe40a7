// How a level leaves the editor: as a link, or as text.
import { courseOf } from '../../../data/courses';
import { playThrough } from '../../../play/engine';
import { momentOf } from '../../../play/frame';
import { judgeOnCourse } from '../../../play/judge';
import { copyText } from '../../../ui/copy';
import { askFirst } from '../../../ui/dialog';
import { share } from '../../../ui/sharing';
import { bestOnLevel } from '../drafts';
import { engineFor } from '../drawn-par';
import { isEndless } from '../rules/level';
import { chatText } from '../rules/text';
import { mazeWords } from '../words';
import type { Desk } from './desk';

export async function shareLevel(desk: Desk, play: () => void): Promise<void> {
  desk.settle();
  const { text, board } = desk;
  const run = bestOnLevel(text)?.run;
  if (!run) {
    const task = isEndless(board) ? 'Play this level to a crash' : 'Play this level to its finish';
    askFirst(`${task} first, since its link holds your run.`, 'Play it', play);
    return;
  }
  const last = momentOf(await playThrough(await engineFor(text), run));
  const { medal } = judgeOnCourse(courseOf(run), run, last.result);
  share({ run, last, words: mazeWords, medal, isOwn: true });
}

export const copyLevel = ({ board }: Desk): Promise<void> => copyText('Text', chatText(board));
