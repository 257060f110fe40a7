import { BadInput, NeedsUpdate, quote } from '../core/bad-input';
import { type GameInfo, versionFor } from '../core/game';
import type { RunPage } from '../core/links/finding';
import {
  withoutFitted,
  NONE,
  type Options,
  optionsText,
  withDefaults,
  withoutIdleSwitch,
} from '../core/options';
import { MAX_SEED } from '../core/random';
import { type Day, isDay, today } from '../data/day';
import { latestInfo, VERSIONS } from '../games/catalog';

interface Address {
  /** The page's name in lower case. It is empty for the menu. A run's code is no part of it. */
  readonly page: string;
  readonly query: URLSearchParams;
}

/** What an address asks of a game. */
export interface GameQuery {
  /** The rules version: `rules` in an address. */
  readonly version: number;
  /** The options are absent if the address asks for nothing in particular. */
  readonly options?: Options;
  readonly seed?: number;
  readonly autopilot?: boolean;
  readonly daily?: Day;
  /** The score to beat: `beat` in an address. */
  readonly target?: number;
}

/** Stands in place of a date, in a link that is made before the day is known. */
export const TODAY = 'today';

/** The page of an address that holds a run. Its code is case-sensitive, so it is read on its own. */
export const runPageOf = (hash: string): RunPage | undefined =>
  /^(?:#|%23)(?:\/|%2f)?(replay|practice|race)(\W|$)/i.exec(hash)?.[1]!.toLowerCase() as RunPage;

export const runAddress = (page: RunPage, code: string): string => `#/${page}/${code}`;

export function readAddress(hash: string): Address {
  const [path = '', ...query] = hash.toLowerCase().split('?');
  return {
    page: runPageOf(hash) ?? path.replace(/^#\/?|\/$/g, ''),
    query: new URLSearchParams(query.join('&').replace(/\/$/, '')),
  };
}

function readChoice(
  query: URLSearchParams,
  name: string,
  values: readonly string[],
): string | null {
  const value = query.get(name);
  if (value === null || values.includes(value)) return value;
  const choices = values.filter((one) => one !== NONE).join(', ');
  throw new BadInput(`There is no ${name} ${quote(value)}. Choose from: ${choices}.`);
}

function readNumber(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new BadInput(`The ${name} ${quote(text)} is not a whole number from 0 to ${MAX_SEED}.`);
}

/** A seed gives the same game for ever, so with one an absent version means 1. */
const impliedVersion = (game: string, seed?: number): number =>
  seed === undefined ? latestInfo(game).version : 1;

function readVersion(game: string, query: URLSearchParams, seed?: number): GameInfo {
  const version = readNumber(query, 'rules') ?? impliedVersion(game, seed);
  const info = versionFor(VERSIONS, { game, version });
  if (info) return info;
  throw new NeedsUpdate();
}

function readDaily({ options, version }: GameInfo, query: URLSearchParams, day: string): GameQuery {
  if (day !== TODAY && !isDay(day))
    throw new BadInput(`The daily ${quote(day)} is not a date like 2026-12-25.`);
  const other = ['seed', 'autopilot', 'beat', 'rules', ...Object.keys(options)].find((name) =>
    query.has(name),
  );
  if (other)
    throw new BadInput(`A daily game takes no other option, but this has ${quote(other)}.`);
  return { version, daily: day === TODAY ? today() : day };
}

export function readGameQuery(game: string, query: URLSearchParams): GameQuery {
  const daily = query.get('daily');
  if (daily !== null) return readDaily(latestInfo(game), query, daily);

  const seed = readNumber(query, 'seed');
  const { version, options: table } = readVersion(game, query, seed);
  const given: Record<string, string> = {};
  for (const [name, { values }] of Object.entries(table)) {
    const value = readChoice(query, name, values);
    if (value !== null) given[name] = value;
  }
  const target = readNumber(query, 'beat');
  const autopilot = readChoice(query, 'autopilot', ['on', 'off']) === 'on';
  const isBare = seed === undefined && !autopilot && Object.keys(given).length === 0;
  const options = isBare ? undefined : withDefaults(table, given);
  return { version, options, seed, target, autopilot };
}

/** The address at which a daily's kept result is shown again. */
export const resultAddress = (game: string, day: Day): string =>
  `${addressOf(game, { daily: day })}&result=on`;

/** The same address with these options set, or left out where they are undefined. */
export function withQuery(address: string, changes: Record<string, string | undefined>): string {
  const { page, query } = readAddress(address);
  const all = Object.entries({ ...Object.fromEntries(query), ...changes });
  const text = new URLSearchParams(
    all.filter((pair): pair is [string, string] => Boolean(pair[1])),
  );
  return `#/${page}?${text.toString()}`.replace(/\?$/, '');
}

/** A fresh game is left to fit its screen. A seed's board is named, unless it is the default one. */
function namedOptions(game: string, options: Options, seed?: number): Options {
  const table = latestInfo(game).options;
  const chosen = withoutFitted(table, options);
  if (seed === undefined) return chosen;
  return Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => name in chosen || value !== table[name]!.default,
    ),
  );
}

export function addressOf(game: string, asked: Partial<GameQuery> = {}): string {
  const { options, seed, target, autopilot, daily } = asked;
  if (daily) return `#/${game}?daily=${daily}`;
  const { version = impliedVersion(game, seed) } = asked;
  const named = namedOptions(game, options ?? {}, seed);
  const brief = withoutIdleSwitch(latestInfo(game).options, named);
  // A bare address leads to the variant last played, so the classic game is named where nothing else is.
  const wouldBeBare = seed === undefined && !autopilot && !optionsText(brief);
  const query = optionsText({
    ...(seed !== undefined && { seed: String(seed) }),
    ...(wouldBeBare ? named : brief),
    ...(version !== impliedVersion(game, seed) && { rules: String(version) }),
    ...(target !== undefined && { beat: String(target) }),
    ...(autopilot && { autopilot: 'on' }),
  });
  return `#/${game}${query && `?${query}`}`;
}
