/** Every game, with keys that start it and, given time, lose it. */
export const GAMES = [
  { id: 'snake', start: ['w'], lose: [] },
  { id: 'bird', start: ['0'], lose: ['0', '0', '0'] },
];
