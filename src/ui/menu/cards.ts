import type { Card } from '../../games/listing';

const CARDS = import.meta.glob<Card>('../../games/*/card.ts', { eager: true, import: 'default' });

export const cardOf = (id: string): Card => CARDS[`../../games/${id}/card.ts`]!;
