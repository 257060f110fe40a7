import { addressOf, TODAY } from '../../play/address';
import { info, type KindName } from './info';

export const LIST_PAGE = 'courses';
export const LIST = `#/${LIST_PAGE}`;
export const TODAYS_COURSE = addressOf(info.id, { daily: TODAY });

export const shortCourseAt = (level: number): string =>
  addressOf(info.id, { options: { level: String(level) } });

export const randomCourseAt = (course: KindName): string =>
  addressOf(info.id, { options: { course } });
