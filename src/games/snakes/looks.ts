/** The glyphs and the colour of each seat's snake. */
export const LOOKS = [
  { head: '@', link: 'o', colour: 'green' },
  { head: '&', link: 'x', colour: 'blue' },
];
