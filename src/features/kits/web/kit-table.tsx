import { Button, Group, Menu, Title } from '@mantine/core';
import { IconPackage, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { kitLinks } from '../links.ts';
import type { KitCategory } from '../schemas.ts';
import { KitForm } from './kit-form.tsx';

type Kit = ItemOf<'/api/v1/kits'>;

const namesOf = (parts: { name: string }[]): string => parts.map(({ name }) => name).join(', ') || '—';

export function KitTable({ category }: { category: KitCategory }): ReactElement {
  const { t } = useTranslation('kits');
  const issuing = kitLinks.newIssue(useArea());
  const isClosed = useIsClosed();
  const list = useList('/api/v1/kits', { query: { category }, prefix: 'kit-' });
  const editing = useDialog<Kit | undefined>();
  const mayCreate = usePermission('kits.manage');

  const remove = ({ id, name }: Kit): Promise<boolean> =>
    confirm({
      title: t('kit.delete'),
      message: t('kit.deleteEffect', { name }),
      confirmLabel: t('kit.delete'),
      danger: true,
      action: () => client.DELETE('/api/v1/kits/{id}', { params: { path: { id } } }),
    });

  return (
    <>
      <Group justify="space-between">
        <Title order={2}>{t('kit.list')}</Title>
        {mayCreate && (
          <Button
            variant="default"
            leftSection={<IconPlus size={18} aria-hidden />}
            onClick={() => editing.open(undefined)}
          >
            {t('kit.new')}
          </Button>
        )}
      </Group>
      <DataTable
        label={t('kit.list')}
        list={list}
        columns={[
          { header: t('field.name'), cell: ({ name }) => name },
          { header: t('field.templates'), cell: ({ templates }) => namesOf(templates), phone: 'wide' },
          { header: t('field.papers'), cell: ({ papers }) => namesOf(papers), phone: 'wide' },
          {
            header: t('field.company'),
            cell: ({ companyName }) => companyName ?? t('field.everyCompany'),
            phone: 'wide',
          },
        ]}
        rowActions={(kit) => (
          <Group gap={4} wrap="nowrap" justify="end">
            {kit.can.issue && !isClosed(issuing) && (
              <Button
                variant="subtle"
                size="compact-sm"
                component={Link}
                to={withSearch(issuing, { category, kitId: kit.id })}
              >
                {t('issue.action')}
              </Button>
            )}
            <RowMenu name={kit.name}>
              {kit.can.edit && <Menu.Item onClick={() => editing.open(kit)}>{t('kit.edit')}</Menu.Item>}
              {kit.can.edit && (
                <Menu.Item color="red" onClick={() => remove(kit)}>
                  {t('kit.delete')}
                </Menu.Item>
              )}
            </RowMenu>
          </Group>
        )}
        empty={{ icon: IconPackage, title: t('kit.empty'), description: t('kit.emptyNext') }}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'kit.edit' : 'kit.new')} size="xl">
        <KitForm kit={editing.subject} category={category} onDone={editing.close} />
      </Dialog>
    </>
  );
}
