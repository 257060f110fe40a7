// The one reader of a game's addresses: which run an address begins, and for what purpose.
import { BadInput } from '../core/bad-input';
import { applicableOptions, versionFor } from '../core/game';
import {
  withoutFitted,
  type Options,
  type OptionTable,
  variantOf,
  variantSwitchOf,
  withDefaults,
} from '../core/options';
import { newRun, type Run, runOn } from '../core/run';
import { bestOn } from '../data/bests';
import { lastOptions, usualRun } from '../data/choices';
import { type Course, courseOf, dailySetup } from '../data/courses';
import type { Day } from '../data/day';
import { friendsRuns } from '../data/friends/table';
import { factsOf, infoOf, latestInfo, titleOf, VERSIONS } from '../games/catalog';
import {
  addressOf,
  type GameQuery,
  readAddress,
  readGameQuery,
  runAddress,
  withQuery,
} from './address';
import { randomSeed } from './players';
import { linkIn, MINE, raceOwn } from './run-links';
import { weekCodeOf } from './week-links';

export interface Session {
  /** Where a reload leads. */
  readonly address: string;
  /** What a new run begins as. In practice it has moves already. */
  readonly start: Run;
  readonly course: Course;
  /** A review is practice that shows a better way. */
  readonly purpose: 'play' | 'practice' | 'review' | 'watch';
  /** Whether each new run gets a new seed. */
  readonly isFresh: boolean;
  /** Whether the screen is to choose the options that fit it, before each run's first step. */
  readonly fitsScreen: boolean;
  /** The codes of the runs that are raced. */
  readonly ghosts: readonly string[];
  /** The options that the player may change before the first move. */
  readonly choices: OptionTable;
  /** The day that the address names, and whether it asks for that day's result. */
  readonly daily?: { readonly day: Day; readonly showsResult: boolean };
  /** The score to beat. */
  readonly target?: number;
  /** In practice and a review, all that follows `#/practice/`. */
  readonly origin?: string;
  /** In a review, the turn that the address names. A bare `?lesson` names the last. */
  readonly turn?: number;
}

/** What is known beside the address. */
export interface Context {
  /** The options of the run whose end the player comes back to. */
  readonly options?: Options;
  /** The text of the drawn level that the address names. */
  readonly level?: string;
}

const sessionOf = (address: string, start: Run, more: Partial<Session> = {}): Session => ({
  address,
  start,
  course: courseOf(start, more.isFresh),
  purpose: 'play',
  isFresh: false,
  fitsScreen: false,
  ghosts: [],
  choices: {},
  ...more,
});

/** The same session, begun as another run. */
export const startingAs = (session: Session, start: Run): Session => ({
  ...session,
  start,
  course: courseOf(start, session.isFresh),
});

export function withOptions(session: Session, options: Options): Session {
  const table = infoOf(session.start).options;
  const variantSwitch = variantOf(table, options) && variantSwitchOf(table);
  const names = [...Object.keys(session.choices), ...(variantSwitch ? [variantSwitch] : [])];
  const chosen = names.map((name) => [name, options[name]!] as const);
  const address = withQuery(session.address, Object.fromEntries(chosen));
  return startingAs({ ...session, address }, { ...session.start, options });
}

function raceSession(address: string, query: URLSearchParams): Session {
  const { run, code } = linkIn(address);
  const ghost = code + (query.has('mine') ? MINE : '');
  return sessionOf(runAddress('race', ghost), runOn(run), { ghosts: [ghost] });
}

function practiceSession(address: string, query: URLSearchParams): Session {
  const { run, code } = linkIn(address);
  const turn = parseInt(query.get('lesson') ?? '');
  const lesson = query.has('lesson') && run.steps > 0 && `?lesson${turn >= 0 ? `=${turn}` : ''}`;
  const review = lesson || (query.has('review') ? '?review' : '');
  return sessionOf(
    runAddress('practice', code + review),
    { ...run, help: 'practice' },
    {
      purpose: review ? 'review' : 'practice',
      origin: code + review,
      turn: lesson ? (turn >= 0 ? turn : run.steps) : undefined,
    },
  );
}

function dailySession(game: string, day: Day, query: URLSearchParams): Session {
  const setup = dailySetup(game, day);
  if (!setup) throw new BadInput(`${titleOf(game)} has no daily game on ${day}.`);
  const isRace = query.get('friends') === 'on';
  const friends = isRace ? friendsRuns(setup, day) : [];
  return sessionOf(addressOf(game, { daily: day }) + (isRace ? '&friends=on' : ''), runOn(setup), {
    daily: { day, showsResult: query.get('result') === 'on' },
    ghosts: friends.map(({ run, member, result: { seconds } }) =>
      weekCodeOf({ sender: member.friend!, day, run, results: [{ day, run, seconds }] }),
    ),
  });
}

/** An address that names no options has those of the saved run that it opens, or those last chosen. */
const usualOptions = (game: string): Options =>
  usualRun(latestInfo(game))?.run.options ?? lastOptions(latestInfo(game));

function gameSession(address: string, id: string, asked: GameQuery, context: Context): Session {
  const { version, seed, target, autopilot } = asked;
  const game = versionFor(VERSIONS, { game: id, version })!;
  const isBare = !asked.options && context.level === undefined;
  const wanted = isBare ? (context.options ?? usualOptions(id)) : asked.options;
  // An option that does not apply has its default, and so splits no records.
  const options = withDefaults(
    game.options,
    applicableOptions(game, withDefaults(game.options, wanted)),
  );
  const { usesSeed } = game.courseFacts(options, context.level);
  const run = runOn({
    ...newRun(game, options, usesSeed ? (seed ?? randomSeed()) : 0),
    level: context.level,
  });
  const isFresh = usesSeed && seed === undefined;
  const { query } = readAddress(address);
  const fitsScreen =
    isFresh &&
    Object.entries(game.options).some(([name, option]) => option.fitsScreen && !query.has(name));
  if (autopilot)
    return sessionOf(
      address,
      { ...run, help: 'computer' },
      { purpose: 'watch', isFresh, fitsScreen },
    );
  // A score to beat belongs to the seed and the options that it was made with.
  if (usesSeed && !isFresh && target !== undefined) return sessionOf(address, run, { target });
  // A game's variant has a button of its own.
  const offered = Object.entries(withoutFitted(game.options, factsOf(run).choices ?? game.options));
  const choices = Object.fromEntries(offered.filter(([, { variant }]) => !variant));
  return sessionOf(address, run, { isFresh, fitsScreen, choices });
}

export function openSession(address: string, context: Context = {}): Session {
  const { page, query } = readAddress(address);
  if (page === 'race') return raceSession(address, query);
  if (page === 'practice') return practiceSession(address, query);
  const asked = readGameQuery(page, query);
  if (asked.daily) return dailySession(page, asked.daily, query);
  const session = gameSession(address, page, asked, context);
  const best = query.get('ghost') === 'on' && bestOn(session.course, session.start)?.run;
  return best ? openSession(raceOwn(best)) : session;
}
