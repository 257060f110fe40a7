// Keeps the journal in step with the disk, and redoes from it what a killed browser has lost.
import { apply, keysOnDisk, lastWrite, readDisk, reportCommitsTo } from './disk';
import { addToJournal, dropFromJournal, readJournal, type Write } from './journal';

/** After so many further commits, a removal has long reached the disk, and the journal forgets it. */
const REMOVAL_KEPT_FOR = 1000;

/** Makes the journal a copy of the disk, so that it can bring back everything and nothing more. */
function mirror(journal: readonly Write[]): void {
  const copies = new Map(journal.map(({ key, text }) => [key, text]));
  const number = lastWrite() || 1;
  const longGone = journal.filter(
    (write) => write.text === null && write.number < number - REMOVAL_KEPT_FOR,
  );
  dropFromJournal(longGone.map(({ key }) => key));
  const writes = [...new Set([...copies.keys(), ...keysOnDisk()])]
    .map((key) => ({ key, text: readDisk(key), number }))
    .filter(({ key, text }) => text !== copies.get(key));
  addToJournal(writes);
}

/** Whether a text is a valid entry under that key. */
export type IsWhole = (key: string, text: string) => boolean;

/** Whether the disk has a damaged text, where the journal has a whole one. */
function mends({ key, text }: Write, isWhole: IsWhole): boolean {
  const onDisk = readDisk(key);
  return text !== null && onDisk !== null && !isWhole(key, onDisk) && isWhole(key, text);
}

/** Redoes the writes that the disk has lost or damaged, and tells whether there were any. */
export async function recover(isWhole: IsWhole): Promise<boolean> {
  reportCommitsTo(undefined);
  const journal = await readJournal();
  const missed = reportCommitsTo(({ changes, number }) => {
    const writes = [...changes].map(([key, text]) => ({ key, text, number }));
    // The disk was cleared under an open page. Numbers start again, so old ones would mislead.
    addToJournal(writes, { afresh: number === 1 });
  });
  const lastOnDisk = missed ? missed.first - 1 : lastWrite();
  const lost = journal
    .filter(({ key, text }) => !missed?.keys.has(key) && text !== readDisk(key))
    .filter((write) => write.number > lastOnDisk || mends(write, isWhole));
  const newest = journal.reduce((most, { number }) => Math.max(most, number), lastWrite());
  if (newest > lastWrite() || lost.length > 0)
    apply(new Map(lost.map(({ key, text }) => [key, text])), newest);
  mirror(journal);
  return lost.length > 0;
}
