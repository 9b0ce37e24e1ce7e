import { Menu, Text } from '@mantine/core';
import { IconFiles } from '@tabler/icons-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Person } from '../../../platform/web/display/person.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { documentPath } from '../../documents/paths.ts';
import { type IssueView, standings } from '../schemas.ts';
import { StandingBadge } from './standing-badge.tsx';
import { useStopped } from './use-stopped.ts';

export function IssueDocuments({ issue }: { issue: IssueView }): ReactElement {
  const { t } = useTranslation('kits');
  const area = useArea();
  const list = useList('/api/v1/kit-issues/{id}/documents', {
    path: { id: issue.id },
    filters: ['standing'],
    pageSize: 25,
  });
  const { retry, abandon } = useStopped(issue.id);
  const opensRecords = usePermission('workers.view');
  const opensDocuments = usePermission('worker-documents.follow');

  // The issue is polled while it is being made; the rows follow it, whatever their filter shows.
  const { queued } = issue.counts;
  const queuedBefore = useRef(queued);
  useEffect(() => {
    if (queuedBefore.current !== queued) list.retry();
    queuedBefore.current = queued;
  });

  return (
    <>
      <ListToolbar list={list} search={t('search')}>
        <SelectFilter
          list={list}
          name="standing"
          label={t('field.standing')}
          options={standings.map((value) => ({ value, label: t(`standing.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('issues.documents')}
        list={list}
        rowLink={({ documentId }) => (documentId && opensDocuments ? documentPath(area, documentId) : undefined)}
        columns={[
          { header: t('field.worker'), cell: ({ workerName }) => <Person name={workerName} /> },
          { header: t('field.document'), cell: ({ title }) => title },
          { header: t('field.mode'), cell: ({ mode }) => t(`mode.${mode}`) },
          {
            header: t('field.standing'),
            phone: 'wide',
            cell: ({ standing, reason }) => (
              <>
                <StandingBadge standing={standing} />
                {reason && (
                  <Text component="span" display="block" fz={13} mt={4}>
                    {reason}
                  </Text>
                )}
              </>
            ),
          },
        ]}
        rowActions={({ id, standing, workerId, workerName, title }) =>
          standing === 'stopped' && (
            <RowMenu name={`${workerName} · ${title}`}>
              {opensRecords && (
                <Menu.Item component={Link} to={`/${area}/trabalhadores/${workerId}`}>
                  {t('issues.record')}
                </Menu.Item>
              )}
              {issue.can.retry && <Menu.Item onClick={() => retry([id])}>{t('issues.retry')}</Menu.Item>}
              {issue.can.retry && <Menu.Item onClick={() => abandon([id])}>{t('issues.abandon')}</Menu.Item>}
            </RowMenu>
          )
        }
        empty={{ icon: IconFiles, title: t('issues.empty') }}
      />
    </>
  );
}
