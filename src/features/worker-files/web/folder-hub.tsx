import { SimpleGrid, Stack, Title } from '@mantine/core';
import { IconFileZip, IconFolder, IconFolders } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../../../platform/web/display/choice.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { useKinds } from '../../downloads/web/use-kinds.ts';
import { folderDownloadsPath, folderPaths } from '../paths.ts';
import { folderNames } from '../schemas.ts';

const subjects = ['admission', 'rescission', 'other', 'sent', 'templates'] as const;
const deliveryFolders = [
  { kind: 'payslips', to: '/rh/recibos-pasta' },
  { kind: 'benefits', to: '/rh/beneficios-pasta' },
  { kind: 'mirrors', to: '/rh/espelho-ponto-pasta' },
] as const;

export function FolderHub(): ReactElement {
  const { t } = useTranslation('worker-files');
  const language = useLanguage();
  const kinds = useKinds();
  const downloads = usePermission('batch-downloads.create');
  const followed = deliveryFolders.filter(({ kind }) => kinds?.some(({ path, can }) => path === kind && can.follow));
  return (
    <>
      <Stack component="section" gap="xs">
        <Title order={2}>{t('folders.hub')}</Title>
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
          {subjects.map((folder) => (
            <Choice
              key={folder}
              to={`/rh/${folderPaths[folder]}`}
              icon={IconFolder}
              title={folderNames[folder][language]}
              detail={t(`folders.about.${folder}`)}
            />
          ))}
          {followed.map(({ kind, to }) => (
            <Choice
              key={kind}
              to={to}
              icon={IconFolders}
              title={t(`folders.deliveries.${kind}`)}
              detail={t('folders.byPeriod')}
            />
          ))}
          {downloads && <Choice to={folderDownloadsPath} icon={IconFileZip} title={t('zips.title')} />}
        </SimpleGrid>
      </Stack>
      <Title order={2}>{t('folders.everything')}</Title>
    </>
  );
}
