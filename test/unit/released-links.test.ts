// Every link that a release has shared gives the run, the sender and the results that it gave.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { resultOf } from '../../src/core/game';
import { decodeRun, encodeRun } from '../../src/core/links/links';
import { shiftDay } from '../../src/data/day';
import fullLinks from '../fixtures/links-2-full.json';
import puzzleLinks from '../fixtures/links-2-puzzles.json';
import sharedLinks from '../fixtures/links-3-full.json';
import weekLinks from '../fixtures/links-3.json';
import { newDevice } from './device';
import { lastState, RULEBOOK } from './helpers';
import { fixture, TODAY } from './releases';

let app;
beforeAll(async () => {
  vi.setSystemTime(`${TODAY}T12:00`);
  app = await newDevice().openTab();
});
afterAll(() => void vi.useRealTimers());

test.each([...puzzleLinks, ...fullLinks])(
  'a link of version 1.1.0 gives its result (%#)',
  (link) => {
    const { game, run } = decodeRun(RULEBOOK, link.code);
    const { score, par } = resultOf(game, lastState(game, run));
    expect([run.steps, score, par]).toEqual([link.steps, link.score, link.par]);
    expect(decodeRun(RULEBOOK, encodeRun(game, run)).run).toEqual(run);
    if (link.code.startsWith('2')) expect(encodeRun(game, run)).toBe(link.code);
  },
);

test.each(sharedLinks)('version 1.2.0 shared $what', async (link) => {
  const { run, sender } = app.linkIn(link.message.split('\n').at(-1));
  expect([run.game, run.steps, sender]).toEqual([link.game, link.steps, link.what.split("'")[0]]);
  expect(app.runIn(link.address)).toEqual(run);
  const [ghost] = (await app.visit(link.address.replace('replay', 'race'))).ghosts;
  expect([ghost.last.result, ghost.name]).toEqual([{ score: link.score, par: link.par }, sender]);
});

test('the weeks that version 1.2.0 shared, pasted as one chat, give the tables that it showed', () => {
  newDevice().use();
  const chat = sharedLinks.map(({ message }) => message).join('\n');
  const { counts, strangers } = app.storeWholeChat(chat);
  expect(counts).toEqual({ new: 0, known: 0, stranger: 16, damaged: 0, newer: 0, other: 13 });
  for (const sender of strangers) if (sender.name !== 'Dov') app.addFriend(sender);
  const names = { Ana: 'You', Ben: 'Benji' };
  for (const [monday, table] of Object.entries(fixture('screens-3-full').weeks)) {
    const rows = app.standings(app.members().slice(1), monday);
    expect(rows.map(({ member: { name }, total }) => [names[name] ?? name, total])).toEqual(table);
  }
});

test.each(weekLinks)(
  'a link of format 3 gives its sender and results (%#)',
  ({ code, sender, moves }) => {
    const { ids, name, weeks } = app.senderOf(code);
    expect([ids, name, app.runIn(code).moves]).toEqual([sender.ids, sender.name, moves]);
    const [[monday, tries]] = Object.entries(sender.weeks);
    const results = tries.map((_, place) => {
      const game = place % 2 ? 'maze' : 'feathers';
      const result = app.resultIn(weeks[monday], game, shiftDay(monday, place >> 1));
      return result && [result.points, result.score, result.par ?? null, result.seconds];
    });
    expect(results).toEqual(
      tries.map((one) => (one ? [...one.slice(0, 3), undefined] : undefined)),
    );
  },
);
