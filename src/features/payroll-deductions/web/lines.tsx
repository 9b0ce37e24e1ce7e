import { Button, Text } from '@mantine/core';
import { IconFileDollar } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatRate } from '../../../rules/rate.ts';
import { type Line, type LineState, lineStates } from '../schemas.ts';
import { ResultForm } from './forms.tsx';

const tones: Record<LineState, Tone> = {
  waiting: 'neutral',
  deducted: 'success',
  short: 'warning',
  missed: 'danger',
  over: 'danger',
};

function Noted({ note, children }: { note: string | null; children: ReactNode }): ReactElement {
  return (
    <>
      {children}
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </>
  );
}

export function Lines({ fileId }: { fileId: string }): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const list = useList('/api/v1/deduction-files/{id}/lines', {
    path: { id: fileId },
    filters: ['state'],
    pageSize: 25,
  });
  const entering = useDialog<Line>();
  const options = lineStates.map((value) => ({ value, label: t(`lines.states.${value}`) }));
  const enter = (line: Line): ReactNode =>
    line.can.enter && (
      <Button
        variant="subtle"
        aria-label={`${t('result.open')}: ${line.name}, ${t(`lines.kinds.${line.kind}`)}`}
        onClick={() => entering.open(line)}
      >
        {t('result.open')}
      </Button>
    );

  return (
    <>
      <ListToolbar list={list} search={t('lines.searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={options} />
      </ListToolbar>
      <DataTable
        label={t('lines.title')}
        list={list}
        columns={[
          {
            header: t('lines.worker'),
            cell: ({ name, registration }) => (
              <Noted note={registration && t('lines.registration', { registration })}>{name}</Noted>
            ),
          },
          {
            header: t('lines.item'),
            phone: 'wide',
            cell: ({ itemCode, kind, limitShare }) => (
              <Noted note={limitShare && t('lines.limit', { percent: formatRate(limitShare) })}>
                {itemCode} · {t(`lines.kinds.${kind}`)}
              </Noted>
            ),
          },
          { header: t('asked'), cell: (line) => <Money value={line.asked} />, align: 'right' },
          { header: t('deducted'), cell: (line) => <Money value={line.deducted} />, align: 'right' },
          {
            header: t('state'),
            phone: 'wide',
            cell: ({ state, enteredByName: name }) => (
              <Noted note={name && t('lines.byHand', { name })}>
                <StatusBadge tone={tones[state]}>{t(`lines.states.${state}`)}</StatusBadge>
              </Noted>
            ),
          },
        ]}
        rowActions={list.items.some(({ can }) => can.enter) ? enter : undefined}
        empty={{ icon: IconFileDollar, title: t('lines.empty'), description: t('lines.emptyNext') }}
      />
      <Dialog
        dialog={entering}
        title={t('result.title', { name: entering.subject?.name ?? '' })}
        description={t('result.hint')}
      >
        {entering.subject && <ResultForm key={entering.subject.id} line={entering.subject} onDone={entering.close} />}
      </Dialog>
    </>
  );
}
