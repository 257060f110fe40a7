// Whether a file is valid, found out before any of it is stored.
import * as v from 'valibot';
import { BadInput, quote } from '../../core/bad-input';
import { Cursor } from '../../core/cursor';
import { type Game, resultOf, versionFor } from '../../core/game';
import { MAX_STEPS } from '../../core/run';
import { FROM_LATER_RELEASE, type Path } from '../collection';
import { APP, FORMAT, MAX_TOTAL_STEPS } from './file';
import type { Portable } from './portable';

const NEWER = 'This file is from a newer release. Update the app, then import it again.';
const NOT_OURS = 'This is not a file that ASCII Arcade exported.';

/** More entries than this do not fit into a browser's storage. */
const MAX_ENTRIES = 50_000;

const Header = v.object({ app: v.literal(APP), format: v.pipe(v.number(), v.minValue(1)) });
const Body = v.object({ entries: v.record(v.string(), v.unknown()) });

export interface Item {
  readonly collection: Portable;
  readonly path: Path;
  readonly data: unknown;
}

function entriesOf(text: string): [string, unknown][] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadInput('This file is not JSON, or was cut short.');
  }
  if (!v.is(Header, json)) throw new BadInput(NOT_OURS);
  if (json.format > FORMAT) throw new BadInput(NEWER);
  if (!v.is(Body, json)) throw new BadInput(NOT_OURS);
  return Object.entries(json.entries);
}

function itemOf(key: string, raw: unknown, collections: readonly Portable[]): Item {
  const [prefix, ...path] = key.split('/');
  const collection = collections.find((one) => one.prefix === prefix);
  const schema = collection?.schema(path);
  if (!collection || !schema)
    throw new BadInput(
      `This release does not know the entry ${quote(key)}. It may need an update.`,
    );
  const { success, output, issues } = v.safeParse(schema, collection.fromFile(raw), {
    abortEarly: true,
  });
  if (issues?.[0].message === FROM_LATER_RELEASE) throw new BadInput(NEWER);
  if (!success) throw new BadInput(`The entry ${quote(key)} is damaged.`);
  return { collection, path, data: output };
}

/** Validates each entry, and refuses a file that is past the limits. */
function* readItems(text: string, collections: readonly Portable[]): Generator<number, Item[]> {
  const items: Item[] = [];
  let total = 0;
  for (const [key, raw] of entriesOf(text)) {
    const item = itemOf(key, raw, collections);
    for (const { run } of item.collection.claims(item.data)) {
      if (run.steps > MAX_STEPS)
        throw new BadInput('A run in this file is too long: the limit is 1,000,000 steps.');
      total += run.steps;
    }
    if (total > MAX_TOTAL_STEPS)
      throw new BadInput(
        'The runs in this file are too long together: the limit is 20,000,000 steps.',
      );
    items.push(item);
    if (items.length > MAX_ENTRIES)
      throw new BadInput('This file has too many entries: the limit is 50,000.');
    yield 0;
  }
  return items;
}

/** Plays each run through, and refuses the file if one does not lead to the result that it claims. */
function* checkClaims(items: readonly Item[], rules: readonly Game[]): Generator<number, void> {
  const claims = items.flatMap(({ collection, data }) => collection.claims(data));
  const total = claims.reduce((sum, { run }) => sum + run.steps, 0);
  let done = 0;
  for (const { run, score, par, isOver } of claims) {
    const game = versionFor(rules, run)!;
    const playing = Cursor.through(game, run);
    let next = playing.next();
    while (!next.done) {
      yield (done + next.value * run.steps) / total;
      next = playing.next();
    }
    const { state } = next.value;
    const result = resultOf(game, state);
    if (result.score !== score || result.par !== par || (game.outcome(state) !== null) !== isOver)
      throw new BadInput(
        `A run of ${game.id} in this file does not lead to its score of ${score}.`,
      );
    done += run.steps;
    yield done / (total || 1);
  }
}

/** The entries of a valid file, in the order in which to merge them. Yields the share that is done. */
export function* checkFile(
  text: string,
  collections: readonly Portable[],
  rules: readonly Game[],
): Generator<number, Item[]> {
  const items = yield* readItems(text, collections);
  yield* checkClaims(items, rules);
  return items.sort(
    (a, b) => collections.indexOf(a.collection) - collections.indexOf(b.collection),
  );
}
