import { Menu } from '@mantine/core';
import { IconFolders } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';

type Paper = ItemOf<'/api/v1/association/papers'>;

const fileOf = ({ id }: Paper): string => `/api/v1/association/papers/${id}/file`;
const isPdf = ({ fileName }: Paper): boolean => /\.pdf$/i.test(fileName);

export function PapersTable({ list, ofOneMember }: { list: List<Paper, never>; ofOneMember?: boolean }): ReactElement {
  const { t } = useTranslation(['association', 'common']);
  const viewing = useDialog<Paper>();
  const download = useDownload();
  const save = (paper: Paper): void => download.mutate({ path: fileOf(paper) });
  return (
    <>
      <DataTable
        label={t('papers.title')}
        list={list}
        onRowClick={(paper) => (isPdf(paper) ? viewing.open(paper) : save(paper))}
        columns={[
          { header: t('papers.paper'), cell: ({ title }) => title },
          ...(ofOneMember ? [] : [{ header: t('papers.member'), cell: ({ memberName }: Paper) => memberName }]),
          { header: t('papers.kind'), cell: ({ kindName }) => kindName },
          { header: t('papers.date'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
        ]}
        rowActions={(paper) => (
          <RowMenu name={`${paper.title}, ${paper.memberName}`}>
            {isPdf(paper) && <Menu.Item onClick={() => viewing.open(paper)}>{t('papers.open')}</Menu.Item>}
            <Menu.Item onClick={() => save(paper)}>{t('common:action.download')}</Menu.Item>
          </RowMenu>
        )}
        empty={{ icon: IconFolders, title: t('papers.empty'), description: t('papers.emptyNext') }}
      />
      <Dialog dialog={viewing} title={viewing.subject?.title ?? ''} description={viewing.subject?.memberName} size="xl">
        {viewing.subject && (
          <PdfViewer path={fileOf(viewing.subject)} label={viewing.subject.title} maxHeight="62dvh" />
        )}
      </Dialog>
    </>
  );
}
