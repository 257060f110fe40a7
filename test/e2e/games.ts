import { flyCourse, lookingAhead } from '../tools/courses';
import type { Player } from './player';

/** Presses keys, then lets the game run to its end. */
const after =
  (...keys: string[]) =>
  async (player: Player) => {
    await player.press(...keys);
    await player.wait(6000);
  };

/** Seed 689 has a 7 straight above the snake: eat it, grow, and turn in a tight circle. */
async function eatYourself(player: Player) {
  await player.press('w');
  while ((await player.rows()).join('').split('o').length < 6) await player.wait(360);
  await after('a', 's', 'd')(player);
}

/** No flap that would crash is flown, so a run of Feathers ends at the finish. This one is short of par. */
const FLIGHT = flyCourse(1, (view) => (view.flaps.length > 0 ? lookingAhead(3)(view) : 0));

/** Every game, with a seed, the keys that start it, and a way to end it from there. */
export const GAMES = [
  { id: 'snake', seed: 1, start: ['w'], end: after() },
  { id: 'maze', seed: 1, start: ['w'], end: after() },
  { id: 'feast', seed: 689, start: ['w'], end: eatYourself },
  { id: 'duel', seed: 1, start: ['w', 'ArrowUp'], end: after('w', 'a', 'w', 'ArrowDown') },
  { id: 'bird', seed: 1, start: ['0'], end: after('0', '0') },
  { id: 'feathers', seed: 1, start: ['0'], end: after(...FLIGHT.flaps.slice(1).map(String)) },
  { id: 'flappy', seed: 1, start: ['Space'], end: after() },
];

/** These addresses alone would be Maze's list and Duel's rivals. */
const OWN_QUERIES = { maze: '?level=25', duel: '?rival=friend' };

const otherVariant = (id: string, name: string) => ({
  ...GAMES.find((game) => game.id === id)!,
  name,
  own: `#/${id}?${name}=on`,
  seeded: `#/${id}?seed=1&${name}=on`,
});

/** Every way to play, with the addresses of a run of the player's own and of one with the seed. */
export const WAYS = [
  ...GAMES.map((game) => ({
    ...game,
    name: game.id,
    own: `#/${game.id}${OWN_QUERIES[game.id] ?? ''}`,
    seeded: `#/${game.id}?seed=${game.seed}`,
  })),
  otherVariant('snake', 'rooms'),
  otherVariant('bird', 'gauntlet'),
];
