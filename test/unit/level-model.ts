// What players do with levels, and a model of what each device should then hold. The model has no ids,
// no clock and no bounds. A level is a text, the changes that led to it, and those that it has replaced.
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

/** `deleted` holds the changes that were deleted on this device. It never leaves the device. */
export const newShelf = () => ({ levels: [], deleted: [] });
export const textsOn = ({ levels }) => levels.map(({ text }) => text).sort();

const add = (shelf, text, past = [], isKept = false) =>
  shelf.levels.push({ text, changes: [Symbol(text)], past, isKept });

/** Takes a level off the shelf, and gives its whole history. */
function take(shelf, text) {
  const { changes, past } = shelf.levels.find((level) => level.text === text);
  shelf.levels = shelf.levels.filter((level) => level.text !== text);
  return [...changes, ...past];
}

/** The levels without the changes that have been replaced or deleted. */
function current(levels, deleted) {
  const over = new Set([...deleted, ...levels.flatMap(({ past }) => past)]);
  return levels
    .map((level) => ({ ...level, changes: level.changes.filter((change) => !over.has(change)) }))
    .filter(({ changes }) => changes.length > 0);
}

/** A friend's level that was renamed replaces the same board where that was only kept. */
function withKeepsReplaced(levels, live) {
  const keeps = live.filter(({ isKept, past }) => isKept && past.length === 0);
  const isLive = ({ changes }) =>
    live.some((one) => one.changes.some((change) => changes.includes(change)));
  return levels.map((level) => {
    if (!level.isKept || level.past.length === 0 || !isLive(level)) return level;
    const same = keeps.filter(({ text }) => boardIn(text) === boardIn(level.text));
    return { ...level, past: [...level.past, ...same.flatMap(({ changes }) => changes)] };
  });
}

function joinTwins(levels) {
  const both = (twins, part) => [...new Set(twins.flatMap((twin) => twin[part]))];
  return [...new Set(levels.map(({ text }) => text))].map((text) => {
    const twins = levels.filter((level) => level.text === text);
    return { ...twins[0], changes: both(twins, 'changes'), past: both(twins, 'past') };
  });
}

/** One of the device's levels, in an order that no id or clock decides. */
function chosen({ app, pick }) {
  const drafts = app.allDrafts().sort((a, b) => a.text.localeCompare(b.text));
  return drafts[pick % drafts.length];
}

function draw({ device, app }, rows?) {
  const [id, text] = [`level${drawn}`, `Old\n${board(drawn++, rows)}`];
  add(device.shelf, text);
  return { id, text, isPersisted: app.saveDraft(id, text) };
}

function rewrite({ device: { shelf }, app }, level, text) {
  if (textsOn(shelf).includes(text)) return;
  add(shelf, text, take(shelf, level.text), app.isFromFriend(level.id));
  app.saveDraft(level.id, text);
}

function remove({ device, app }, level) {
  const history = take(device.shelf, level.text);
  device.shelf.deleted.push(...history);
  return { history, undo: app.removeDraft(level.id) };
}

function exportFile({ device, app, files }) {
  files.unshift({ text: app.exportAll().text, levels: [...device.shelf.levels] });
}

async function importFile({ device: { shelf }, app }, file) {
  if (!file) return;
  await app.load(file.text);
  const met = [...shelf.levels, ...file.levels];
  shelf.levels = joinTwins(
    current(withKeepsReplaced(met, current(met, shelf.deleted)), shelf.deleted),
  );
  expect(await app.load(file.text)).toMatch(/^Nothing new in this file\.( Left out .*)?$/);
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
    if (!textsOn(shelf).map(boardIn).includes(boardIn(text))) add(shelf, text, [], true);
    app.keep(text);
  },
  delete(step) {
    const level = chosen(step);
    if (level) remove(step, level);
  },
  deleteAndUndo(step) {
    const level = chosen(step);
    if (!level) return;
    const { history, undo } = remove(step, level);
    exportFile(step);
    undo();
    add(step.device.shelf, level.text, history, level.changed === 0);
  },
  export: exportFile,
  importLatest: (step) => importFile(step, step.files[0]),
  importOlder: (step) => importFile(step, step.files[step.pick % step.files.length]),
  /** Storage is full. A new level is not stored until a large one has been deleted. */
  makeRoom(step) {
    const large = draw(step, 40);
    step.device.storage.leaveRoom(0);
    expect(draw(step).isPersisted).toBe(false);
    remove(step, large);
    expect(draw(step).isPersisted).toBe(true);
    step.device.storage.leaveRoom(Infinity);
  },
};

const OFTEN = ['rename', 'delete', 'export', 'export', 'importLatest', 'importLatest'];

export const levelAction = fc.record({
  kind: fc.constantFrom(...Object.keys(LEVEL_ACTIONS), ...OFTEN),
});
