// Whether a file is valid, found out before any of it is stored.
import * as v from 'valibot';
import { BadInput, quote } from '../../core/bad-input';
import { Cursor } from '../../core/cursor';
import { type Game, resultOf, rulesFor } from '../../core/game';
import { MAX_STEPS } from '../../core/run';
import type { Item, Schema } from '../collection';
import type { Claim } from '../earlier/kind';
import { EARLIER_KINDS, type EarlierItem, upgraded } from '../earlier/migration';
import { FORMAT } from '../store';
import { APP, MAX_TOTAL_STEPS } from './file';
import type { Portable } from './portable';

const NEWER = 'This file is from a newer release. Update the app, then import it again.';
const NOT_OURS = 'This is not a file that ASCII Arcade exported.';

/** More entries than this do not fit into a browser's storage. */
const MAX_ENTRIES = 50_000;

const Header = v.object({ app: v.literal(APP), format: v.pipe(v.number(), v.minValue(1)) });
const Body = v.object({ entries: v.record(v.string(), v.unknown()) });

interface Contents {
  readonly present: Item[];
  readonly earlier: EarlierItem[];
  readonly claims: Claim[];
}

/** Whether a pasted text holds an export, whole or not. */
export const holdsExport = (text: string): boolean =>
  new RegExp(`"app"\\s*:\\s*"${APP}"`).test(text);

/** An export is found by its braces, since it may come with words or a code fence around it. */
const withinBraces = (text: string): string =>
  holdsExport(text) ? text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1) : text;

/** A code fence and a few words take no more. */
const MAX_AROUND = 100;

/** Taking an export makes the player its owner, so one that only lies somewhere in a chat is not taken. */
export const isExportAlone = (text: string): boolean =>
  holdsExport(text) &&
  (text.trimStart().startsWith('{') ||
    text.trim().length - withinBraces(text).length <= MAX_AROUND);

function entriesOf(text: string): [string, unknown][] {
  let json: unknown;
  try {
    json = JSON.parse(withinBraces(text));
  } catch {
    throw new BadInput('This file is not JSON, or was cut short.');
  }
  if (!v.is(Header, json)) throw new BadInput(NOT_OURS);
  if (json.format > FORMAT) throw new BadInput(NEWER);
  if (!v.is(Body, json)) throw new BadInput(NOT_OURS);
  return Object.entries(json.entries);
}

function parsed<T>(key: string, schema: Schema<T> | undefined, raw: unknown): T {
  const result = schema && v.safeParse(schema, raw, { abortEarly: true });
  if (!result?.success) throw new BadInput(`The entry ${quote(key)} is damaged.`);
  return result.output;
}

/** A level of an earlier format is read twice: as the level that it still is, and for its best runs. */
function contentsOf(key: string, raw: unknown, collections: readonly Portable[]): Contents {
  const [prefix, ...path] = key.split('/');
  const collection = collections.find((one) => one.prefix === prefix);
  const kind = EARLIER_KINDS.find((one) => one.prefix === prefix);
  if (!collection && !kind) throw new BadInput(`The entry ${quote(key)} is not one of this app's.`);
  const present = collection
    ? [{ collection, path, data: parsed(key, collection.schema(path), collection.fromFile(raw)) }]
    : [];
  const earlier = kind ? [{ kind, path, data: parsed(key, kind.schema(path), raw) }] : [];
  const claims = [
    ...present.flatMap((one) => one.collection.claims(one.data)),
    ...earlier.flatMap((one) => one.kind.claims(one.data)),
  ];
  return { present, earlier, claims };
}

/** Validates each entry, and refuses a file that is past the limits. */
function* readFile(text: string, collections: readonly Portable[]): Generator<number, Contents> {
  const all: Contents = { present: [], earlier: [], claims: [] };
  let total = 0;
  const found = entriesOf(text);
  if (found.length > MAX_ENTRIES)
    throw new BadInput('This file has too many entries: the limit is 50,000.');
  for (const [key, raw] of found) {
    const { present, earlier, claims } = contentsOf(key, raw, collections);
    for (const { run } of claims) {
      if (run.steps > MAX_STEPS)
        throw new BadInput('A run in this file is too long: the limit is 1,000,000 steps.');
      total += run.steps;
    }
    if (total > MAX_TOTAL_STEPS)
      throw new BadInput(
        'The runs in this file are too long together: the limit is 20,000,000 steps.',
      );
    all.present.push(...present);
    all.earlier.push(...earlier);
    all.claims.push(...claims);
    yield 0;
  }
  return all;
}

/** Plays each run through, and refuses the file if one does not lead to the result that it claims. */
function* checkClaims(claims: readonly Claim[], rules: readonly Game[]): Generator<number, void> {
  const total = claims.reduce((sum, { run }) => sum + run.steps, 0);
  let done = 0;
  for (const { run, score, par, isOver } of claims) {
    const game = rulesFor(rules, run);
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

/** The entries of a valid file, in the present format. Yields the share that is done. */
export function* checkFile(
  text: string,
  collections: readonly Portable[],
  rules: readonly Game[],
): Generator<number, Item[]> {
  const { present, earlier, claims } = yield* readFile(text, collections);
  yield* checkClaims(claims, rules);
  return [...present, ...upgraded(earlier, present)];
}
