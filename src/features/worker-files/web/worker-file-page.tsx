import { Button } from '@mantine/core';
import { IconBriefcase, IconFileImport, IconSend, IconUser } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { formatCpf } from '../../../rules/identity.ts';
import { AskForm } from '../../hand-ins/web/ask-form.tsx';
import { workersPath } from '../../workers/web/worker.ts';
import { workerFilesPath } from '../paths.ts';
import { Contracts, Expiries, OpenHandIns } from './standing-parts.tsx';
import type { WorkerFile } from './worker-file.ts';
import { YearOfFile } from './year-of-file.tsx';

export function WorkerFilePage({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('worker-files');
  const [{ year }] = useSearchParams();
  const params = { path: { id }, query: { year } };
  const query = api.useQuery('get', '/api/v1/worker-files/{id}', { params }, { placeholderData: keepPreviousData });
  const { data } = query;
  return (
    <Page
      title={data?.name ?? t('file.one')}
      description={data && `${t('file.one')} · CPF ${formatCpf(data.cpf)}`}
      back={{ to: workerFilesPath, label: t('file.title') }}
      actions={data && <Actions file={data} />}
    >
      <Loaded query={query}>
        {(file) => (
          <>
            <Contracts file={file} />
            {file.handIns.length > 0 && <OpenHandIns file={file} />}
            {file.expiries.length > 0 && <Expiries file={file} />}
            <YearOfFile file={file} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Actions({ file: { id: workerId, can } }: { file: WorkerFile }): ReactElement {
  const { t } = useTranslation('worker-files');
  const asking = useDialog();
  return (
    <>
      <Button
        variant="default"
        component={Link}
        to={`${workersPath}/${workerId}`}
        leftSection={<IconUser size={16} aria-hidden />}
      >
        {t('file.record')}
      </Button>
      {can.bundle && (
        <Button
          variant="default"
          component={Link}
          to={withSearch('/rh/dossies', { workerId })}
          leftSection={<IconBriefcase size={16} aria-hidden />}
        >
          {t('file.bundle')}
        </Button>
      )}
      {can.ask && (
        <Button variant="default" onClick={() => asking.open()} leftSection={<IconFileImport size={16} aria-hidden />}>
          {t('file.ask')}
        </Button>
      )}
      {can.send && (
        <Button
          component={Link}
          to={withSearch('/rh/documentos/novo', { workerId })}
          leftSection={<IconSend size={16} aria-hidden />}
        >
          {t('file.send')}
        </Button>
      )}
      <Dialog dialog={asking} title={t('file.ask')} size="lg">
        <AskForm onDone={asking.close} />
      </Dialog>
    </>
  );
}
