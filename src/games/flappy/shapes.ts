// The bird, 34 x 24 about the origin, as SVG paths.
export const BODY =
  'M-12 -3L-18 -7L-16 1C-14 9 -7 12 0 12C8 12 13 7 13 0S8 -12 1 -12S-10 -8 -12 -3Z';
export const BELLY = 'M-9 8C-3 13 9 12 12 3C7 7 -2 8 -9 8Z';
export const BEAK = 'M11 -3L18.5 1L11 4.5Q9.5 1 11 -3Z';
export const WING = 'M0 0C-1 -5 -9 -6 -15 -2C-12 5 -3 7 0 0Z';
/** The eye is the @ that the bird has been all along. */
export const EYE = 'M7.7 -4.5A1.7 1.7 0 1 0 7.7 -4.4V-3.4Q10 -2.2 10 -4.8A4 4 0 1 0 7.5 -0.8';

export const COLOURS = {
  outline: '#3a2600',
  body: '#ffc933',
  belly: '#fff0b8',
  beak: '#ff7a59',
  wing: '#f59f1b',
};
