import { Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { kitLinks } from '../links.ts';
import type { KitCategory } from '../schemas.ts';
import { IssueButton } from './issue-button.tsx';
import { IssueTable } from './issue-table.tsx';
import { KitTable } from './kit-table.tsx';

export function CategoryScreen({ category }: { category: KitCategory }): ReactElement {
  const { t } = useTranslation('kits');
  const back = { to: kitLinks.menu(useArea()), label: t('title') };
  return (
    <Page title={t(`heading.${category}`)} back={back} actions={<IssueButton category={category} />}>
      <KitTable category={category} />
      <Title order={2}>{t('issues.title')}</Title>
      <IssueTable category={category} />
    </Page>
  );
}
