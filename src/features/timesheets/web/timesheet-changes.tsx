import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { components } from '../../../platform/web/api/schema.gen.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { TimeDay } from '../../../rules/time/figures.ts';
import { formatMinutes, timeAt } from '../../../rules/time/wall-clock.ts';
import { dayKindNames, dayStateNames } from '../../../rules/time/wording.ts';

type Changes = components['schemas']['TimesheetChanges'];
type Side = Changes['approved'];

const figures = {
  worked: ({ totals }: Side) => totals.workedLegal,
  overtime: ({ totals }: Side) => totals.overtimeMinutes,
  missing: ({ totals }: Side) => totals.missing,
  night: ({ totals }: Side) => totals.nightReduced,
  previousBank: ({ bank }: Side) => bank.previous,
  bank: ({ bank }: Side) => bank.current,
};

/** What reopening an approved or closed timesheet would change. It needs `timesheets.follow`. */
export function TimesheetChanges({ timesheetId: id }: { timesheetId: string }): ReactElement {
  const query = api.useQuery('get', '/api/v1/timesheets/{id}/changes', { params: { path: { id } } });
  return <Loaded query={query}>{(changes) => <Comparison changes={changes} />}</Loaded>;
}

function Comparison({ changes: { approved, present, days } }: { changes: Changes }): ReactElement {
  const { t } = useTranslation('timesheets');
  const totals = (Object.keys(figures) as (keyof typeof figures)[])
    .map((id) => ({ id, before: figures[id](approved), after: figures[id](present) }))
    .filter(({ before, after }) => before !== after);
  return (
    <Stack gap="md">
      {days.length === 0 ? (
        <Text size="sm">{t(totals.length > 0 ? 'changes.onlyBank' : 'changes.none')}</Text>
      ) : (
        <Rows
          label={t('changes.days')}
          items={days.map((change) => ({ ...change, id: change.day }))}
          columns={[
            { header: t('column.day'), cell: ({ day }) => formatDay(day), nowrap: true },
            { header: t('changes.approved'), cell: (change) => <DayInBrief day={change.approved} />, phone: 'wide' },
            { header: t('changes.present'), cell: (change) => <DayInBrief day={change.present} />, phone: 'wide' },
          ]}
        />
      )}
      {totals.length > 0 && (
        <Rows
          label={t('changes.totals')}
          items={totals}
          columns={[
            { header: t('changes.total'), cell: ({ id }) => t(`column.${id}`) },
            { header: t('changes.approved'), cell: ({ before }) => formatMinutes(before), align: 'right' },
            { header: t('changes.present'), cell: ({ after }) => formatMinutes(after), align: 'right' },
          ]}
        />
      )}
    </Stack>
  );
}

function DayInBrief({ day: { kind, state, punches, balance } }: { day: TimeDay }): ReactElement {
  const { t } = useTranslation('timesheets');
  const language = useLanguage();
  const times = punches.filter(({ disregarded }) => !disregarded).map(({ at }) => timeAt(at));
  const notes = [dayKindNames[kind][language], dayStateNames[state][language], formatMinutes(balance, true)];
  return (
    <Stack gap={0} className="tabular">
      <Text inherit>{times.join(', ') || t('changes.noPunches')}</Text>
      <Text fz="xs" c="dimmed">
        {notes.join(' · ')}
      </Text>
    </Stack>
  );
}
