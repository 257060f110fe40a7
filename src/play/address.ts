import { BadInput, quote } from '../core/bad-input';
import { type Options, type OptionTable, optionsText, withDefaults } from '../core/options';
import { MAX_SEED } from '../core/random';
import { type Day, isDay, today } from '../data/day';

export interface Address {
  /** In lower case; empty for the menu. */
  readonly page: string;
  readonly query: URLSearchParams;
}

/** What an address asks of a game. */
export interface GameQuery {
  /** Absent if the address asks for nothing in particular. */
  readonly options?: Options;
  readonly seed?: number;
  readonly autopilot?: boolean;
  readonly daily?: Day;
  /** The score to beat: `beat` in an address. */
  readonly target?: number;
}

/** In place of a date, for a link that is made before the day is known. */
export const TODAY = 'today';

export type RunPage = 'replay' | 'practice' | 'race';

/** The page of an address that holds a run. Its code is case-sensitive, so it is read on its own. */
export const runPageOf = (hash: string): RunPage | undefined =>
  /^(?:#|%23)(?:\/|%2f)?(replay|practice|race)(\W|$)/i.exec(hash)?.[1]!.toLowerCase() as RunPage;

export const runAddress = (page: RunPage, code: string): string => `#/${page}/${code}`;

export function readAddress(hash: string): Address {
  const [path = '', ...query] = hash.toLowerCase().split('?');
  return {
    page: path.replace(/^#\/?|\/$/g, ''),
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
  throw new BadInput(`There is no ${name} ${quote(value)}. Choose from: ${values.join(', ')}.`);
}

function readNumber(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new BadInput(`The ${name} ${quote(text)} is not a whole number from 0 to ${MAX_SEED}.`);
}

function readDaily(table: OptionTable, query: URLSearchParams, daily: string): GameQuery {
  if (daily !== TODAY && !isDay(daily))
    throw new BadInput(`The daily ${quote(daily)} is not a date like 2026-12-25.`);
  const other = ['seed', 'autopilot', 'beat', ...Object.keys(table)].find((name) =>
    query.has(name),
  );
  if (other)
    throw new BadInput(`A daily game takes no other option, but this has ${quote(other)}.`);
  return { daily: daily === TODAY ? today() : daily };
}

export function readGameQuery(table: OptionTable, query: URLSearchParams): GameQuery {
  const daily = query.get('daily');
  if (daily !== null) return readDaily(table, query, daily);

  const given: Record<string, string> = {};
  for (const [name, { values }] of Object.entries(table)) {
    const value = readChoice(query, name, values);
    if (value !== null) given[name] = value;
  }
  const seed = readNumber(query, 'seed');
  const target = readNumber(query, 'beat');
  const autopilot = readChoice(query, 'autopilot', ['on', 'off']) === 'on';
  const isBare = seed === undefined && !autopilot && Object.keys(given).length === 0;
  return { options: isBare ? undefined : withDefaults(table, given), seed, target, autopilot };
}

export function addressOf(
  game: string,
  { options, seed, target, autopilot, daily }: GameQuery = {},
): string {
  if (daily) return `#/${game}?daily=${daily}`;
  const query = optionsText({
    ...(seed !== undefined && { seed: String(seed) }),
    ...options,
    ...(target !== undefined && { beat: String(target) }),
    ...(autopilot && { autopilot: 'on' }),
  });
  return `#/${game}${query && `?${query}`}`;
}
