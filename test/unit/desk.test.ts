import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_ROOM, paint, paintAlong, resize } from '../../src/games/maze/editor/edits';
import { readBoard, writeBoard } from '../../src/games/maze/rules/text';
import { newDevice } from './device';

const MINE = 'Mine\n#######\n#.....#\n#o@.1.#\n#.....#\n#.....#\n#######';
const OTHER = 'Other\n#######\n#..2..#\n#o@..$#\n#.....#\n#.....#\n#######';
const FAULTY = MINE.replace('1', 'A');

/** A desk with the stored draft `mine` on it. */
async function atDesk() {
  const device = newDevice();
  const app = await device.openTab();
  const { Desk } = await import('../../src/games/maze/editor/desk');
  const reset = () => {
    for (const key of Object.keys(device.storage)) device.storage.removeItem(key);
    app.saveDraft('mine', MINE);
    return new Desk({ id: 'mine', text: MINE });
  };
  const texts = () =>
    app
      .allDrafts()
      .map(({ text }) => text)
      .sort();
  return { device, app, Desk, desk: reset(), reset, texts };
}

const type = (desk, text) => desk.type({ text, isAnother: false }, 'typing');

describe('typing', () => {
  test('stores nothing until it ends, and then the level that was typed', async () => {
    const { desk, texts } = await atDesk();
    type(desk, MINE.replace('1', '2'));
    expect(texts()).toEqual([MINE]);
    desk.settle();
    expect(texts()).toEqual([MINE.replace('1', '2')]);
  });

  test('wherever Backspace stops above the last row, the draft stays as it was', async () => {
    const { app, reset } = await atDesk();
    for (let length = MINE.lastIndexOf('\n'); length >= 0; length--) {
      const desk = reset();
      type(desk, MINE.slice(0, length));
      desk.settle();
      desk.putAway();
      expect(app.draft('mine').read().text).toBe(MINE);
    }
  });

  test('a board with a fault becomes a draft of its own once the player leaves', async () => {
    const { desk, texts } = await atDesk();
    type(desk, FAULTY);
    desk.settle();
    expect(texts()).toEqual([MINE]);
    desk.putAway();
    expect(texts()).toEqual([MINE, FAULTY]);
  });

  test('painting on a typed fault leaves the level too, unless it mends the fault', async () => {
    const { desk, texts, reset } = await atDesk();
    type(desk, FAULTY);
    desk.draw(paint(desk.board, 8, '#'));
    expect(texts()).toContain(MINE);
    const again = reset();
    type(again, FAULTY);
    again.draw(paint(again.board, 8, 'A'));
    expect(texts()).toEqual([again.text]);
  });

  test('is not rewritten by another tab, and does not overwrite its work', async () => {
    const { app, desk, texts } = await atDesk();
    type(desk, MINE.replace('1', '2'));
    app.saveDraft('mine', OTHER);
    desk.catchUp();
    desk.settle();
    expect(texts()).toEqual([MINE.replace('1', '2'), OTHER]);
  });
});

test('a level that is pasted twice is one new draft', async () => {
  const { desk, texts } = await atDesk();
  for (const text of [OTHER, MINE, `\`\`\`\n${OTHER}\n\`\`\``]) desk.takeIn(text);
  expect(texts()).toEqual([MINE, OTHER]);
});

test('undoing a paste removes its draft, unless that has a best run by now', async () => {
  const { app, desk, texts } = await atDesk();
  desk.takeIn(OTHER);
  desk.go('undo');
  expect(texts()).toEqual([MINE]);
  desk.go('redo');
  const { loop } = await app.visit(`#/maze?draft=${desk.id}&pace=turns`);
  for (const way of [0, 1, 2, 1, 1]) loop.input(0, way);
  desk.go('undo');
  expect([desk.text, texts()]).toEqual([MINE, [MINE, OTHER]]);
});

test("a friend's level is renamed in place, and copied when its board changes", async () => {
  const { app, Desk, texts } = await atDesk();
  app.keep(OTHER);
  const id = app.draftWith(OTHER);
  const desk = new Desk({ id, text: OTHER });
  desk.draw({ ...desk.board, name: 'Renamed' });
  const renamed = OTHER.replace('Other', 'Renamed');
  expect([desk.id, desk.news, texts()]).toEqual([id, undefined, [MINE, renamed]]);
  desk.draw(paint(desk.board, 8, '#'));
  expect([desk.news, app.draft(id).read().text, texts().length]).toEqual(['copied', renamed, 3]);
});

test('a save that will not last is known, until one does', async () => {
  const { device, desk } = await atDesk();
  device.storage.fill();
  desk.draw(resize(desk.board, 'rows', 1));
  expect(desk.isPersisted).toBe(false);
  device.storage.fill(false);
  desk.draw(resize(desk.board, 'rows', 1));
  expect(desk.isPersisted).toBe(true);
});

test('Undo takes back any changes, on the desk and in storage, and Redo makes them again', async () => {
  const { reset, texts } = await atDesk();
  const text = fc.constantFrom(OTHER, FAULTY, MINE.slice(0, -8), MINE.replace('1', '2'), 'hi', '');
  const change = fc.oneof(
    fc
      .tuple(fc.nat(24), fc.constantFrom(...'#.$A3'))
      .map((at) => (desk) => desk.draw(paint(desk.board, ...at))),
    text.map((typed) => (desk) => type(desk, typed)),
    text.map((pasted) => (desk) => desk.takeIn(pasted)),
    fc.constantFrom(
      (desk) => desk.settle(),
      (desk) => desk.putAway(),
      (desk) => desk.delete(),
      (desk) => desk.startFrom(EMPTY_ROOM),
      (desk) => desk.draw(resize(desk.board, 'rows', 1)),
      (desk) => desk.draw({ ...desk.board, name: 'Renamed' }, 'name'),
    ),
  );
  const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
    const desk = reset();
    for (const make of changes) make(desk);
    const after = [desk.text, texts()];
    while (desk.can('undo')) desk.go('undo');
    expect([desk.text, texts()]).toEqual([MINE, [MINE]]);
    while (desk.can('redo')) desk.go('redo');
    expect([desk.text, texts()]).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([...'$@oA'])('a dragged %s leaves the walls that it passed over', (glyph) => {
  const sketch = readBoard(MINE);
  expect(writeBoard(paintAlong(sketch, [0, 6, 12], glyph))).toBe(
    writeBoard(paint(sketch, 12, glyph)),
  );
});
