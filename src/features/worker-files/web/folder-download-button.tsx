import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconFileZip } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { folderDownloadsPath } from '../paths.ts';
import type { FolderPlace } from '../schemas.ts';

export function FolderDownloadButton({ place }: { place: FolderPlace }): ReactElement | null {
  const { t } = useTranslation('worker-files');
  const go = useGo();
  const asking = api.useMutation('post', '/api/v1/folder-downloads', { onSuccess: () => go(folderDownloadsPath) });
  const downloads = usePermission(['batch-downloads.create', 'worker-documents.view']);
  const seesSensitive = usePermission('worker-documents.sensitive');
  if (!downloads) return null;

  const ask = (withSensitive: boolean) => () => asking.mutate({ body: { ...place, withSensitive } });
  const button = { variant: 'default', loading: asking.isPending, leftSection: <IconFileZip size={18} aria-hidden /> };
  if (!seesSensitive) {
    return (
      <Button {...button} onClick={ask(false)}>
        {t('folders.download')}
      </Button>
    );
  }
  return (
    <Menu>
      <Menu.Target>
        <Button {...button} rightSection={<IconChevronDown size={16} aria-hidden />}>
          {t('folders.download')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={ask(false)}>{t('folders.withoutSensitive')}</Menu.Item>
        <Menu.Item onClick={ask(true)}>{t('folders.withSensitive')}</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
