export const stepWords = (steps: number): string => `${steps} ${steps === 1 ? 'step' : 'steps'}`;
