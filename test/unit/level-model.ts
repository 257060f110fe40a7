// What players do with levels, and a model of what each device should then hold. The model has no
// ids, no clock and no bounds: a device knows of changes, and shows those that none has replaced.
import fc from 'fast-check';
import { expect } from 'vitest';

const NAMES = ['Old', 'New', 'Other'];

/** A playable board that no other number gives. */
const board = (number, rows = 5) =>
  [
    '#'.repeat(16),
    '#o@...........$#',
    `#${number.toString(2).padStart(14, '0').replaceAll('0', '.').replaceAll('1', '#')}#`,
    ...Array(rows - 3).fill('#'.repeat(16)),
  ].join('\n');
const boardIn = (text) => text.slice(text.indexOf('\n') + 1);

let drawn = 10;

export const newShelf = () => ({ known: new Set(), replaced: new Set() });
const copyOf = ({ known, replaced }) => ({ known: new Set(known), replaced: new Set(replaced) });
const shownOn = ({ known, replaced }) => [...known].filter((change) => !replaced.has(change));
export const textsOn = (shelf) => [...new Set(shownOn(shelf).map(({ text }) => text))].sort();

function replace(shelf, text) {
  for (const change of shownOn(shelf)) if (change.text === text) shelf.replaced.add(change);
}

/** One of the device's levels, in an order that no id or clock decides. */
function chosen({ app, pick }) {
  const drafts = app.allDrafts().sort((a, b) => a.text.localeCompare(b.text));
  return drafts[pick % drafts.length];
}

function draw({ device, app }, rows?) {
  const [id, text] = [`level${drawn}`, `Old\n${board(drawn++, rows)}`];
  device.shelf.known.add({ text });
  return { id, text, lasts: app.saveDraft(id, text) };
}

function rewrite({ device: { shelf }, app }, level, text) {
  if (textsOn(shelf).includes(text)) return;
  replace(shelf, level.text);
  shelf.known.add({ text, isRenamedKeep: app.isFromFriend(level.id) });
  app.saveDraft(level.id, text);
}

function remove({ device, app }, level) {
  replace(device.shelf, level.text);
  return app.removeDraft(level.id);
}

function exportFile({ device, app, files }) {
  files.unshift({ text: app.exportAll().text, shelf: copyOf(device.shelf) });
}

async function importFile({ device: { shelf }, app }, file) {
  if (!file) return;
  await app.load(file.text);
  for (const part of ['known', 'replaced']) file.shelf[part].forEach((one) => shelf[part].add(one));
  const shown = shownOn(shelf);
  const renamed = shown.filter((one) => one.isRenamedKeep).map(({ text }) => boardIn(text));
  for (const one of shown)
    if (one.isKeep && renamed.includes(boardIn(one.text))) shelf.replaced.add(one);
  expect(await app.load(file.text)).toBe('Nothing new in this file.');
}

export const LEVEL_ACTIONS = {
  draw: (step) => draw(step),
  edit(step) {
    const level = chosen(step);
    if (!level || step.app.isFromFriend(level.id)) return;
    // A stroke stores the draft at each cell.
    for (let cell = 0; cell < 3; cell++)
      rewrite(step, { ...level, ...step.app.draft(level.id).read() }, `Old\n${board(drawn++)}`);
  },
  rename(step) {
    const level = chosen(step);
    if (level) rewrite(step, level, `${NAMES[(step.pick >> 2) % 3]}\n${boardIn(level.text)}`);
  },
  keep({ device: { shelf }, app, pick }) {
    const text = `From Sam\n${board(pick % 2)}`;
    if (!textsOn(shelf).map(boardIn).includes(boardIn(text)))
      shelf.known.add({ text, isKeep: true });
    app.keep(text);
  },
  delete(step) {
    const level = chosen(step);
    if (level) remove(step, level);
  },
  deleteAndUndo(step) {
    const level = chosen(step);
    if (!level) return;
    const undo = remove(step, level);
    exportFile(step);
    undo();
    step.device.shelf.known.add({ text: level.text, isRenamedKeep: level.changed === 0 });
  },
  export: exportFile,
  importLatest: (step) => importFile(step, step.files[0]),
  importOlder: (step) => importFile(step, step.files[step.pick % step.files.length]),
  /** Storage is full. A new level is not stored until a large one has been deleted. */
  makeRoom(step) {
    const large = draw(step, 40);
    step.device.storage.leaveRoom(0);
    expect(draw(step).lasts).toBe(false);
    remove(step, large);
    expect(draw(step).lasts).toBe(true);
    step.device.storage.leaveRoom(Infinity);
  },
};

const OFTEN = ['rename', 'delete', 'export', 'export', 'importLatest', 'importLatest'];

export const levelAction = fc.record({
  kind: fc.constantFrom(...Object.keys(LEVEL_ACTIONS), ...OFTEN),
});
