import { counted } from '../../core/plural';
import { KIND_NAMES, type KindName } from './info';
import { BASICS, isBasic, isLesson } from './learning';
import type { FeathersView } from './rules/game';
import { shortCourse } from './rules/short-courses';

/** What sets each kind apart, in one sentence. */
export const KIND_SENTENCES: Readonly<Record<KindName, string>> = {
  hop: 'Every star can be taken.',
  hand: 'Your flaps are not the usual 1 2 3 4.',
  wind: 'A ^ lifts you one more row.',
  refill: 'Take a + to get all your flaps back.',
  sweep: 'Every star can be taken, with these flaps.',
  classic: 'Take the stars, and miss every #.',
  storm: 'A ^ lifts you, and a + brings your flaps back.',
};

export const courseTitle = ({ level, kind }: Pick<FeathersView, 'level' | 'kind'>): string => {
  if (!level) return KIND_NAMES[kind];
  const { name } = shortCourse(level);
  if (isBasic(level)) return `Lesson ${BASICS.indexOf(level) + 1} of ${BASICS.length}: ${name}`;
  return isLesson(level) ? `Lesson: ${name}` : `Course ${level}: ${name}`;
};

export const turnWords = (turns: number): string => counted(turns, 'turn', 'turns');

export const starWords = (stars: number): string => counted(stars, 'star', 'stars');
