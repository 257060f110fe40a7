const DAY = {
  skyHigh: '#8fd0ee',
  skyLow: '#f3f1d6',
  /** The page's own colour, so that the clouds above and the earth below run on to the screen's edge. */
  page: '#f6f0e3',
  light: '#fff6c9',
  stars: 'transparent',
  far: '#b4d6d6',
  near: '#8fc2b4',
  windows: '#d9eee2',
  pipe: '#1d7355',
  pipeLight: '#38a578',
  pipeMark: '#8fe0b8',
  grass: '#4fae6b',
  earth: '#cdbf9c',
  ghost: '#1f63c9',
};

export type Palette = typeof DAY;

const NIGHT: Palette = {
  skyHigh: '#17204a',
  skyLow: '#3b3a6b',
  page: '#0d1017',
  light: '#f1ecd2',
  stars: '#c9d2f5',
  far: '#2b2f5a',
  near: '#1c2140',
  windows: '#8f7d4a',
  pipe: '#1f8560',
  pipeLight: '#45bd8a',
  pipeMark: '#a9f0cc',
  grass: '#2f9c68',
  earth: '#333d55',
  ghost: '#9ccaff',
};

export const paletteFor = (dark: boolean): Palette => (dark ? NIGHT : DAY);
