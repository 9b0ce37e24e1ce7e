import { Group, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from '../navigation/link.tsx';
import classes from './page.module.css';

interface PageProps {
  title: string;
  description?: ReactNode;
  /** Beside the title, such as a `StatusBadge`. */
  badge?: ReactNode;
  /** At most one filled button; the others take `variant="default"`. */
  actions?: ReactNode;
  back?: { to: string; label: string };
  /** `narrow` suits a form or a text; `full` suits two panes side by side. */
  width?: 'narrow' | 'normal' | 'full';
  children?: ReactNode;
}

/** The frame of every screen in an area. It spaces its children evenly. */
export function Page({ title, description, badge, actions, back, width, children }: PageProps): ReactElement {
  useDocumentTitle(`${title} · Crachá`);
  return (
    <div className={classes.page} data-width={width}>
      <div>
        {back && (
          <Link to={back.to} className={`${classes.back} no-print`}>
            <IconArrowLeft size={16} aria-hidden />
            {back.label}
          </Link>
        )}
        <div className={classes.head}>
          <div className={classes.words}>
            <Group gap="sm" style={{ rowGap: 4 }}>
              <Title order={1}>{title}</Title>
              {badge}
            </Group>
            {description && (
              <Text component="div" c="dimmed" fz={15} mt={4} maw={680}>
                {description}
              </Text>
            )}
          </div>
          {actions && <div className={`${classes.actions} no-print`}>{actions}</div>}
        </div>
      </div>
      {children}
    </div>
  );
}
