// All of the player's data, on its way to another storage of theirs.
import { counted } from '../../core/plural';
import { exportAll } from '../../data/backup/export';
import type { Portable } from '../../data/backup/portable';
import { ensureOwnId } from '../../data/friends/me';
import { showToCopy, writeClipboard } from '../copy';

/** The text of an export, and a sentence on anything that it leaves out. */
export function ownData(collections: readonly Portable[]): { text: string; omission: string } {
  // With the id in the export, the storage that takes it is the same player to friends.
  ensureOwnId();
  const { text, leftOut } = exportAll(collections);
  const omission = leftOut > 0 ? ` Left out as too long: ${counted(leftOut, 'run', 'runs')}.` : '';
  return { text, omission };
}

/** For where no file can be saved. Open link takes the text. */
export async function copyOwnData(
  collections: readonly Portable[],
): Promise<{ isCopied: boolean; omission: string }> {
  const { text, omission } = ownData(collections);
  const isCopied = await writeClipboard(text);
  if (!isCopied) showToCopy('Text', text, false);
  return { isCopied, omission };
}
