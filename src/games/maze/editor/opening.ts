// Which desk an address opens, and what of a desk waits in the browser's history.
import { readAddress } from '../../../play/address';
import type { Destination } from '../../../ui/navigation';
import { editorAt, NEW_DRAFT } from '../addresses';
import { allDrafts, isFromFriend, storedDraft } from '../drafts';
import { Desk } from './desk';

/** The desk outlasts the screen, so that Undo still works after Play. */
let lastDesk: Desk | undefined;

function deskFor(asked: string | null): Desk {
  const id = asked || allDrafts().find((one) => !isFromFriend(one.id))?.id;
  if (!id || id === NEW_DRAFT) return new Desk();
  const { text } = storedDraft(id);
  return lastDesk?.id === id && lastDesk.draftText === text ? lastDesk : new Desk({ id, text });
}

export function deskAt({ address, snapshot }: Destination): Desk {
  const desk = deskFor(readAddress(address).query.get('draft'));
  if (snapshot?.typed && !desk.typed) {
    const isStale = desk.isStored && snapshot.over !== desk.draftText;
    if (!isStale) desk.type(snapshot.typed);
  }
  lastDesk = desk;
  return desk;
}

/** Where a reload, or Back, has to lead for the desk to be as it is now. */
export const wayBackTo = ({ id, isStored, typed, draftText }: Desk): Destination => ({
  address: editorAt(isStored ? id : NEW_DRAFT),
  snapshot: typed && { typed, over: draftText },
});
