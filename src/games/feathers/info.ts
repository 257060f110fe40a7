import type { Result, GameInfo } from '../../core/game';

/** The share of par that Bronze to Platinum ask of a finished run, in percent. */
const MEDALS = [0, 70, 85, 100];

/** It compares runs on different courses too, and puts a crash below them all. */
const shareOfPar = ({ score, par }: Result): number => (par ? score / par : -1);

export const info: GameInfo = {
  id: 'feathers',
  title: 'Feathers',
  version: 1,
  options: {},
  moveCount: 5,
  isPuzzle: true,
  dailyOptions: () => [{}],
  seats: () => 1,
  medals: (_, par) => (par ? MEDALS.map((percent) => Math.ceil((par * percent) / 100)) : []),
  rank: (a, b) => shareOfPar(b) - shareOfPar(a) || b.score - a.score,
};

export const versions = [info];
