// Brings what formats 1 to 3 held into the present one: from storage at start-up, and from a file.
import { VERSIONS } from '../../games/catalog';
import { decode, entries, type Item, mergeItems, type Path, setAside } from '../collection';
import { histories } from '../history';
import { type BestRun, nameOfRecord, records } from '../records';
import { allKeys, readText, transaction, writeText } from '../store';
import { type Ledger, tallies, totalOf } from '../tallies';
import { needsMigration } from './detection';
import { type EarlierKind, item } from './kind';
import { PEOPLE_KINDS } from './people';
import { levelBests, RESULT_KINDS } from './results';
import { beatenRecords, oldHistories, type OldHistory, RUN_KINDS } from './runs';

export const EARLIER_KINDS: readonly EarlierKind[] = [
  ...RESULT_KINDS,
  ...PEOPLE_KINDS,
  ...RUN_KINDS,
  levelBests,
];

export interface EarlierItem {
  readonly kind: EarlierKind;
  readonly path: Path;
  readonly data: unknown;
}

const sum = (counts: readonly number[]): number => counts.reduce((all, count) => all + count, 0);

/** The first release counted no runs, but each record, daily score and contest that it kept was one. */
function runsPlayed(
  game: string,
  earlier: readonly EarlierItem[],
  present: readonly Item[],
): number {
  const old = earlier.filter(({ path }) => path[0] === game);
  const dataOf = <T>(kind: EarlierKind<T>): T[] =>
    old.filter((one) => one.kind === kind).map(({ data }) => data as T);
  const storedIn = <T>(prefix: string): T[] =>
    present.flatMap(({ collection, path, data }) =>
      collection.prefix === prefix && path[0] === game ? [data as T] : [],
    );
  const firstRecords = storedIn<BestRun>(records.prefix).filter(({ id }) => !id);
  const uncounted =
    new Set([...dataOf(beatenRecords).flat(), ...firstRecords.map(nameOfRecord)]).size +
    sum(storedIn<Ledger>(tallies.prefix).flatMap((ledger) => totalOf({ ...ledger, games: {} }))) +
    sum(old.map(({ kind, data }) => kind.uncounted(data)));
  const { played = {}, twice = [] } = dataOf<OldHistory>(oldHistories)[0] ?? {};
  // Format 2 had a count of those runs too, which may include records that have since gone.
  return sum(Object.values(played)) - twice.length + Math.max(0, uncounted - (played.earlier ?? 0));
}

/** What has to be merged in place of the earlier entries. `present` are those that stood beside them. */
export function upgraded(earlier: readonly EarlierItem[], present: readonly Item[]): Item[] {
  const counts = [...new Set(VERSIONS.map(({ id }) => id))].flatMap((game) => {
    const played = runsPlayed(game, earlier, present);
    return played > 0 ? item(histories, [game], { played, recent: {} }) : [];
  });
  return [...earlier.flatMap(({ kind, path, data }) => kind.upgrade(data, path)), ...counts];
}

const earlierKeys = (): { kind: EarlierKind; key: string; path: Path }[] =>
  allKeys().flatMap((key) => {
    const [prefix, ...path] = key.split('/');
    const kind = EARLIER_KINDS.find((one) => one.prefix === prefix);
    return kind && readText(key) !== null ? { kind, key, path } : [];
  });

/** Moves all earlier entries or none. */
export function migrate(): void {
  if (!needsMigration()) return;
  transaction(() => {
    const earlier: EarlierItem[] = [];
    for (const { kind, key, path } of earlierKeys()) {
      const found = decode(readText(key)!, kind.schema(path));
      if (found) earlier.push({ kind, path, data: found.data });
      if (kind === levelBests) continue;
      if (found) writeText(key, null);
      else setAside(key);
    }
    const present = [records, tallies].flatMap((collection) =>
      entries<unknown>(collection).map((one) => ({ collection, ...one })),
    );
    mergeItems(upgraded(earlier, present));
  });
}
