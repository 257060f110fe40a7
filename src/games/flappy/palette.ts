const INKS = [
  'page',
  'text',
  'faint',
  'green',
  'amber',
  'red',
  'blue',
  'cyan',
  'pink',
  'violet',
] as const;

export type InkName = (typeof INKS)[number];
export type Palette = Readonly<Record<InkName, string>>;

/** A canvas cannot read the theme's colours, so an element is given each in turn. */
export function paletteOf(element: HTMLElement): Palette {
  const colours = INKS.map((ink) => {
    element.style.color = `var(--${ink})`;
    return [ink, getComputedStyle(element).color];
  });
  return Object.fromEntries(colours) as Palette;
}
