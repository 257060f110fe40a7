import * as v from 'valibot';
import { BadInput, quote } from '../../core/bad-input';
import { MAX_STEPS } from '../../core/code';
import { buildTimeline } from '../../core/timeline';
import { inSlices } from '../../platform/slices';
import { FROM_LATER_RELEASE } from '../../platform/storage/entry';
import { isAllStored } from '../../platform/storage/texts';
import { APP, FORMAT } from './export';
import { type Kind, kindOf } from './kinds';

const MAX_FILE_BYTES = 5_000_000;
const NEWER = 'This file is from a newer release. Update the app, then import it again.';
const NOT_OURS = 'This is not a file that ASCII Arcade exported.';

const Header = v.object({ app: v.literal(APP), format: v.pipe(v.number(), v.minValue(1)) });
const Body = v.object({ entries: v.record(v.string(), v.unknown()) });

type Item = readonly [kind: Kind, data: unknown];

/** UTF-8, or the UTF-16 that Windows editors save as "Unicode". The decoder drops a byte-order mark. */
async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new BadInput('This file is too large: the limit is 5 MB.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function entriesOf(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadInput('This file is not JSON, or was cut short.');
  }
  if (!v.is(Header, json)) throw new BadInput(NOT_OURS);
  if (json.format > FORMAT) throw new BadInput(NEWER);
  if (!v.is(Body, json)) throw new BadInput(NOT_OURS);
  return json.entries;
}

function* check(entries: Record<string, unknown>): Generator<void, Item[]> {
  const items: Item[] = [];
  for (const [key, raw] of Object.entries(entries)) {
    const kind = kindOf(key);
    if (!kind)
      throw new BadInput(
        `This release does not know the entry ${quote(key)}. It may need an update.`,
      );
    const { success, output, issues } = v.safeParse(kind.schema, raw, { abortEarly: true });
    if (issues?.[0].message === FROM_LATER_RELEASE) throw new BadInput(NEWER);
    if (!success) throw new BadInput(`The entry ${quote(key)} is damaged.`);
    items.push([kind, output]);
    yield;
  }

  const claims = items.flatMap(([kind, data]) => kind.claim?.(data) ?? []);
  if (claims.some(({ run }) => run.steps > MAX_STEPS)) {
    throw new BadInput('A run in this file is too long: the limit is 1,000,000 steps.');
  }
  for (const { game, run, score, isOver } of claims) {
    const { last } = yield* buildTimeline(game, run);
    if (game.score(last) !== score || (game.outcome(last) !== null) !== isOver) {
      throw new BadInput(
        `A run of ${game.id} in this file does not lead to its score of ${score}.`,
      );
    }
    yield;
  }
  return items;
}

function* merge(items: readonly Item[]): Generator<void, string> {
  const added = new Map<string, number>();
  let kept = false;
  // Best first, so that no record is counted and then pushed out by a better one.
  const score = ([kind, data]: Item): number => kind.claim?.(data).score ?? 0;
  for (const [kind, data] of items.toSorted((a, b) => score(b) - score(a))) {
    const result = kind.merge(data);
    if (result === true) added.set(kind.name, (added.get(kind.name) ?? 0) + 1);
    kept ||= result === 'kept';
    yield;
  }
  const counts = [...added]
    .map(([name, count]) => `${count} ${name}${count > 1 ? 's' : ''}`)
    .sort();
  if (!isAllStored())
    return 'Storage is blocked or full: some of this file lasts only until the page closes. Keep the file.';
  const report = counts.length > 0 ? `Added ${counts.join(', ')}.` : 'Nothing new in this file.';
  return kept ? `${report} Where both devices had a run under way, this one's was kept.` : report;
}

/** Merges an exported file and says what it added. Nothing is written until all of it has passed. */
export async function importAll(file: Blob, signal?: AbortSignal): Promise<string> {
  const items = await inSlices(check(entriesOf(await textOf(file))), signal);
  return inSlices(merge(items));
}
