import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { Children, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The `Menu.Item`s of one record. With none left after checking its `can`, there is no button. */
export function RowMenu({ name, children }: { name: string; children: ReactNode }): ReactElement | null {
  const { t } = useTranslation();
  if (Children.toArray(children).length === 0) return null;
  return (
    <Menu>
      <Menu.Target>
        <ActionIcon aria-label={t('list.actionsFor', { name })}>
          <IconDots size={18} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={200}>{children}</Menu.Dropdown>
    </Menu>
  );
}
