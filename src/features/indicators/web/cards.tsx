import { Anchor, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import type { Indicator } from '../schemas.ts';
import { Figure, useSpanWords } from './figure.tsx';
import classes from './indicators.module.css';
import type { Asked } from './use-indicators.ts';

interface CardProps {
  asked: Asked;
  /** Stands before the months, where the page does not say which company it is. */
  company?: string | undefined;
}

function Card({ indicator, asked, company }: CardProps & { indicator: Indicator }): ReactElement {
  const { t } = useTranslation('indicators');
  const { id } = indicator;
  const name = t(`indicator.${id}.name`);
  const to = withSearch(`/${useArea()}/indicadores/detalhes`, { indicator: id, ...asked });
  const span = useSpanWords(indicator);
  return (
    <Section
      title={name}
      description={company ? `${company} · ${span}` : span}
      actions={
        <Anchor component={Link} to={to} size="sm" fw={540} aria-label={t('openNamed', { name })}>
          {t('open')}
        </Anchor>
      }
    >
      <Figure indicator={indicator} height={170} />
      <Text c="dimmed" fz={13}>
        {t(`indicator.${id}.formula`)}
      </Text>
    </Section>
  );
}

export function Cards({
  indicators,
  isStale,
  ...card
}: CardProps & { indicators: Indicator[]; isStale?: boolean }): ReactElement {
  return (
    <div className={classes.grid} aria-busy={isStale}>
      {indicators.map((indicator) => (
        <Card key={indicator.id} indicator={indicator} {...card} />
      ))}
    </div>
  );
}
