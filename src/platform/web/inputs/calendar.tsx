import '@mantine/dates/styles.layer.css';
import 'dayjs/locale/es';
import 'dayjs/locale/pt-br';
import { DatePicker, MonthPicker } from '@mantine/dates';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../i18n/language.ts';

const dayjsLocales = { 'pt-BR': 'pt-br', 'en-US': 'en', es: 'es' };

export interface CalendarProps {
  unit: 'day' | 'month';
  /** A month is given, and picked, as its first day. */
  day: string | undefined;
  onPick: (day: string) => void;
}

export default function Calendar({ unit, day, onPick }: CalendarProps): ReactElement {
  const { t } = useTranslation();
  const [next, previous, widen] = [t('date.next'), t('date.previous'), t('date.widen')];
  const shared = {
    locale: dayjsLocales[useLanguage()],
    value: day ?? null,
    defaultDate: day,
    onChange: (picked: string | null) => picked && onPick(picked),
    ariaLabels: {
      nextMonth: next,
      nextYear: next,
      nextDecade: next,
      previousMonth: previous,
      previousYear: previous,
      previousDecade: previous,
      monthLevelControl: widen,
      yearLevelControl: widen,
    },
  };
  return unit === 'day' ? (
    <DatePicker {...shared} firstDayOfWeek={0} weekendDays={[]} weekdayFormat="ddd" hideOutsideDates />
  ) : (
    <MonthPicker {...shared} />
  );
}
