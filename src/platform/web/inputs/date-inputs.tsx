import { ActionIcon, FocusTrap, Loader, Popover } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { firstDayOf, formatDay, isDay, isPeriod } from '../../../rules/calendar.ts';
import type { CalendarProps } from './calendar.tsx';
import { MaskedInput, type TextValueProps } from './masked-input.tsx';
import { maskDateTime, maskDay, maskMonth } from './masks.ts';
import {
  dayFromTyped,
  dayToTyped,
  instantFromTyped,
  instantToTyped,
  monthFromTyped,
  monthToTyped,
} from './typed-dates.ts';

const Calendar = lazy(() => import('./calendar.tsx'));

/** Typed as `DD/MM/YYYY`; the value is `YYYY-MM-DD`. */
export function DayInput({ value, onChange, ...props }: TextValueProps): ReactElement {
  const { t } = useTranslation();
  const day = value && isDay(value) ? value : undefined;
  return (
    <MaskedInput
      mask={maskDay}
      placeholder={t('date.dayPattern')}
      rightSection={!props.disabled && <CalendarButton unit="day" day={day} onPick={(picked) => onChange?.(picked)} />}
      {...props}
      value={dayToTyped(value ?? '')}
      onChange={(typed) => onChange?.(dayFromTyped(typed))}
    />
  );
}

/** Typed as `MM/YYYY`; the value is `YYYY-MM`. */
export function MonthInput({ value, onChange, ...props }: TextValueProps): ReactElement {
  const { t } = useTranslation();
  const day = value && isPeriod(value) ? firstDayOf(value) : undefined;
  const pick = (picked: string): void => onChange?.(picked.slice(0, 7));
  return (
    <MaskedInput
      mask={maskMonth}
      placeholder={t('date.monthPattern')}
      rightSection={!props.disabled && <CalendarButton unit="month" day={day} onPick={pick} />}
      {...props}
      value={monthToTyped(value ?? '')}
      onChange={(typed) => onChange?.(monthFromTyped(typed))}
    />
  );
}

/** Typed as `DD/MM/YYYY HH:MM` on the clock of Brasília; the value is an ISO instant with its offset. */
export function DateTimeInput({ value, onChange, ...props }: TextValueProps): ReactElement {
  const { t } = useTranslation();
  const typed = instantToTyped(value ?? '');
  const day = dayFromTyped(typed.slice(0, 10));
  const pick = (picked: string): void =>
    onChange?.(instantFromTyped(`${formatDay(picked)} ${typed.slice(11) || '08:00'}`));
  return (
    <MaskedInput
      mask={maskDateTime}
      placeholder={`${t('date.dayPattern')} HH:MM`}
      description={t('date.brasiliaTime')}
      rightSection={!props.disabled && <CalendarButton unit="day" day={isDay(day) ? day : undefined} onPick={pick} />}
      {...props}
      value={typed}
      onChange={(text) => onChange?.(instantFromTyped(text))}
    />
  );
}

function CalendarButton({ unit, day, onPick }: CalendarProps): ReactElement {
  const { t } = useTranslation();
  const [opened, setOpened] = useState(false);

  function pick(picked: string): void {
    onPick(picked);
    setOpened(false);
  }

  return (
    <Popover opened={opened} onChange={setOpened} position="bottom-end" returnFocus>
      <Popover.Target>
        <ActionIcon size="md" aria-label={t('date.openCalendar')} onClick={() => setOpened(!opened)}>
          <IconCalendar size={17} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Suspense fallback={<Loader size="sm" m="xl" />}>
          <FocusTrap>
            <div>
              <Calendar unit={unit} day={day} onPick={pick} />
            </div>
          </FocusTrap>
        </Suspense>
      </Popover.Dropdown>
    </Popover>
  );
}
