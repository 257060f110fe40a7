// What each kind of stored entry looks like, and how one from another device joins ours.
import * as v from 'valibot';
import type { Game, Tally } from '../../core/game';
import { leadsTo, type Run } from '../../core/run';
import { GAMES } from '../../games/all';
import { changeSettings, settings, SettingsSchema } from '../../platform/settings';
import { DayResultSchema, improveDay } from '../daily';
import { isDay } from '../day';
import { addRecord, bestRunSchema } from '../records';
import { OptionsSchema } from '../run-schema';
import { chosenOptions, type Save, savedRun, saveSchema, SLOTS } from '../saves';
import { NO_GAMES, tallyAgainst, TallySchema } from '../tallies';

export interface Kind<T = unknown> {
  /** What the player calls one of these. */
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** A score that has to be checked by playing its run. */
  claim?(data: T): { game: Game; run: Run; score: number; isOver: boolean };
  /** Returns whether anything was added, or `kept` if ours differs and stays. */
  merge(data: T): boolean | 'kept';
}

const kind = <T>(definition: Kind<T>): Kind => definition;
const gamesIn = (tally: Tally = NO_GAMES): number => tally[0] + tally[1] + tally[2];

function gameKind(folder: string, game: Game, name: string): Kind | undefined {
  const slot = SLOTS.find((one) => one === name);
  if (folder === 'run' && slot) {
    return kind({
      name: 'saved run',
      // A snapshot is taken on trust, so it does not travel.
      schema: v.pipe(
        saveSchema(game),
        v.transform(({ run, score, beat }): Save => ({ run, score, beat })),
      ),
      claim: (save) => ({ ...save, game, isOver: false }),
      merge(save) {
        const ours = savedRun(game, slot).read()?.run;
        if (ours && leadsTo(save.run, ours)) return false;
        if (ours && !leadsTo(ours, save.run)) return 'kept';
        savedRun(game, slot).write(save);
        return true;
      },
    });
  }
  if (folder === 'best') {
    return kind({
      name: 'best run',
      schema: bestRunSchema(game),
      claim: (record) => ({ ...record, game, isOver: true }),
      merge: (record) => addRecord(game, record),
    });
  }
  if (folder === 'daily' && isDay(name)) {
    return kind({
      name: 'daily result',
      schema: DayResultSchema,
      merge: (result) => improveDay(game, name, result),
    });
  }
  if (folder === 'tally' && game.options.rival?.values.includes(name)) {
    return kind({
      name: 'Duel score',
      schema: TallySchema,
      // Adding them up would count games twice when a file is imported twice.
      merge(tally) {
        const isLonger = gamesIn(tally) > gamesIn(tallyAgainst(game, name).read());
        if (isLonger) tallyAgainst(game, name).write(tally);
        return isLonger;
      },
    });
  }
  if (folder !== 'options') return undefined;
  return kind({
    name: 'option set',
    schema: OptionsSchema,
    merge(options) {
      const isNew = !chosenOptions(game).read();
      if (isNew) chosenOptions(game).write(options);
      return isNew;
    },
  });
}

const settingsKind = kind({
  name: 'settings change',
  schema: SettingsSchema,
  merge(theirs) {
    const before = JSON.stringify(settings);
    changeSettings(theirs);
    return JSON.stringify(settings) !== before;
  },
});

/** Undefined for a key that does not travel between devices. */
export function kindOf(key: string): Kind | undefined {
  if (key === 'settings') return settingsKind;
  const [folder = '', id, name = ''] = key.split('/');
  const game = GAMES.find((one) => one.id === id);
  return game && gameKind(folder, game, name);
}
