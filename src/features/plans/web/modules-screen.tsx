import { Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { IconPuzzle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { accessCodeNames } from '../../../platform/shared/permission.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import type { Module } from './catalogue.ts';
import { ModuleForm } from './module-form.tsx';

export default function ModulesScreen(): ReactElement {
  const { t } = useTranslation(['plans', 'common']);
  const language = useLanguage();
  const resells = useArea() === 'revendedor';
  const list = useList('/api/v1/modules', { pageSize: 12 });
  const editing = useDialog<Module | undefined>();
  const create = usePermission('modules.manage') && (
    <Button onClick={() => editing.open(undefined)}>{t('modules.create')}</Button>
  );

  return (
    <Page
      title={t('modules.title')}
      description={t(resells ? 'modules.forResellers' : 'modules.description')}
      actions={create}
    >
      <ListToolbar list={list} search={t('name')} />
      <ListFrame
        list={list}
        empty={{
          icon: IconPuzzle,
          title: t('modules.empty'),
          description: t(resells ? 'askAdministrator' : 'modules.next'),
          action: create,
        }}
      >
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="sm">
          {list.items.map((module) => (
            <Section
              key={module.id}
              title={module.name}
              description={module.description}
              actions={
                module.can.edit && (
                  <Button
                    variant="subtle"
                    size="xs"
                    aria-label={t('edit', { name: module.name })}
                    onClick={() => editing.open(module)}
                  >
                    {t('common:action.edit')}
                  </Button>
                )
              }
            >
              {!module.offered && (
                <Group>
                  <StatusBadge tone="warning">{t('withdrawn')}</StatusBadge>
                </Group>
              )}
              <Stack component="ul" gap={2} fz="sm" m={0} pl="md">
                {module.accessCodes.map((code) => (
                  <li key={code}>{accessCodeNames[code][language]}</li>
                ))}
              </Stack>
            </Section>
          ))}
        </SimpleGrid>
      </ListFrame>
      <Dialog
        dialog={editing}
        size="lg"
        title={editing.subject ? t('edit', { name: editing.subject.name }) : t('modules.create')}
      >
        <ModuleForm module={editing.subject} onDone={editing.close} />
      </Dialog>
    </Page>
  );
}
