const MEDALS = [
  { score: 40, name: 'Platinum', colour: '#b5ecf2' },
  { score: 30, name: 'Gold', colour: '#ffc933' },
  { score: 20, name: 'Silver', colour: '#cfd4de' },
  { score: 10, name: 'Bronze', colour: '#e3a269' },
];

export function medalFor(score: number): (typeof MEDALS)[number] | undefined {
  return MEDALS.find((medal) => score >= medal.score);
}
