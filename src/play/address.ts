import { type Options, type OptionTable, optionsText, withDefaults } from '../core/options';
import { MAX_SEED } from '../core/random';

/** An address that cannot be followed. Its message is meant for the player. */
export class AddressError extends Error {}

export interface Address {
  /** In lower case; empty for the menu. */
  readonly page: string;
  readonly query: URLSearchParams;
}

/** What an address asks of a game. */
export interface Request {
  /** Null if the address names none. */
  readonly options: Options | null;
  readonly seed: number | null;
  readonly autopilot?: boolean;
}

/** A part of an address, in quotes, cut short enough to be shown. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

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
  throw new AddressError(`There is no ${name} ${quote(value)}. Choose from: ${values.join(', ')}.`);
}

function readSeed(query: URLSearchParams): number | null {
  const text = query.get('seed');
  if (text === null) return null;
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new AddressError(`The seed ${quote(text)} is not a whole number from 0 to ${MAX_SEED}.`);
}

export function readRequest(table: OptionTable, query: URLSearchParams): Request {
  const given: Record<string, string> = {};
  for (const [name, { values }] of Object.entries(table)) {
    const value = readChoice(query, name, values);
    if (value !== null) given[name] = value;
  }
  const seed = readSeed(query);
  const isBare = seed === null && Object.keys(given).length === 0;
  const autopilot = readChoice(query, 'autopilot', ['on', 'off']) === 'on';
  return { options: isBare && !autopilot ? null : withDefaults(table, given), seed, autopilot };
}

export function addressOf(game: string, { options, seed, autopilot }: Request): string {
  const query = optionsText({
    ...(seed !== null && { seed: String(seed) }),
    ...options,
    ...(autopilot && { autopilot: 'on' }),
  });
  return `#/${game}${query && `?${query}`}`;
}
