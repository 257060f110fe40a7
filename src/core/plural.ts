let rules: Intl.PluralRules | undefined;

/** A number with its noun, as in `1 star` and `2 stars`. */
export function counted(count: number, one: string, other: string): string {
  // Starting `Intl` takes a while, so that waits until a number has to be said.
  rules ??= new Intl.PluralRules('en');
  return `${count.toLocaleString('en')} ${rules.select(count) === 'one' ? one : other}`;
}
