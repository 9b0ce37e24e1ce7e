import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconFileSpreadsheet, IconFileTypePdf } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import type { Criteria, KindPath } from './delivery.ts';

/** The confirmation report of whatever the list's filter finds. */
export function ReportMenu({ kind, criteria }: { kind: KindPath; criteria: Criteria }): ReactElement {
  const { t } = useTranslation('deliveries');
  const download = useDownload();
  const save = (format: 'xlsx' | 'pdf'): void =>
    download.mutate({ path: `/api/v1/${kind}/confirmation-report`, query: { ...criteria, format } });
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" loading={download.isPending} rightSection={<IconChevronDown size={16} aria-hidden />}>
          {t('report.export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{t('report.title')}</Menu.Label>
        <Menu.Item leftSection={<IconFileSpreadsheet size={18} aria-hidden />} onClick={() => save('xlsx')}>
          {t('report.xlsx')}
        </Menu.Item>
        <Menu.Item leftSection={<IconFileTypePdf size={18} aria-hidden />} onClick={() => save('pdf')}>
          {t('report.pdf')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
