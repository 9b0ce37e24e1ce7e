import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { IconBookmark, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { Saved } from './draft.ts';

export function SavedList({ editor, onGenerated }: { editor: string; onGenerated: () => void }): ReactElement {
  const { t } = useTranslation('report-runs');
  const list = useList('/api/v1/saved-reports');
  function sourceOf({ source, standardId }: Saved): string {
    if (!source) return t('saved.closed');
    return standardId ? source : t('saved.custom', { source });
  }
  return (
    <DataTable
      label={t('saved.label')}
      list={list}
      rowLink={({ id, can }) => (can.edit ? withSearch(editor, { saved: id }) : undefined)}
      rowActions={(saved) => <Actions saved={saved} onGenerated={onGenerated} />}
      columns={[
        { header: t('name'), cell: ({ name }) => name },
        {
          header: t('saved.source'),
          phone: 'wide',
          cell: (saved) => (
            <WithNote
              words={sourceOf(saved)}
              note={saved.amountCharged ? t('charged', { amount: formatMoney(saved.amountCharged) }) : null}
            />
          ),
        },
        { header: t('format'), cell: ({ format }) => format.toUpperCase() },
        {
          header: t('schedule.label'),
          cell: ({ schedule, nextRunAt }) => (
            <WithNote
              words={t(`schedule.${schedule?.frequency ?? 'none'}`)}
              note={nextRunAt && t('saved.next', { day: formatDay(dayOf(new Date(nextRunAt))) })}
            />
          ),
        },
      ]}
      empty={{ icon: IconBookmark, title: t('saved.empty'), description: t('saved.emptyNext') }}
    />
  );
}

function WithNote({ words, note }: { words: string; note: string | null }): ReactElement {
  return (
    <div>
      {words}
      {note && (
        <Text fz={13} c="dimmed">
          {note}
        </Text>
      )}
    </div>
  );
}

function Actions({ saved: { id, name, can }, onGenerated }: { saved: Saved; onGenerated: () => void }): ReactElement {
  const { t } = useTranslation('report-runs');
  const generate = api.useMutation('post', '/api/v1/report-runs', {
    onSuccess() {
      showSuccess(t('queued'));
      onGenerated();
    },
  });
  const remove = () =>
    confirm({
      title: t('saved.removeTitle'),
      message: t('saved.removeMessage', { name }),
      confirmLabel: t('saved.remove'),
      danger: true,
      action: () => client.DELETE('/api/v1/saved-reports/{id}', { params: { path: { id } } }),
    });
  return (
    <Group gap={4} wrap="nowrap" justify="end">
      {can.generate && (
        <Button
          variant="subtle"
          px="xs"
          aria-label={`${t('generateShort')}: ${name}`}
          loading={generate.isPending}
          onClick={() => generate.mutate({ body: { savedReportId: id } })}
        >
          {t('generateShort')}
        </Button>
      )}
      <ActionIcon aria-label={`${t('saved.remove')}: ${name}`} onClick={remove}>
        <IconTrash size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
