import { ActionIcon, Button, Group } from '@mantine/core';
import { IconZoomIn, IconZoomOut } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

const zoomStep = 0.5;
const maxZoom = 4;

export function ZoomTools({ zoom, onChange }: { zoom: number; onChange: (zoom: number) => void }): ReactElement {
  const { t } = useTranslation();
  return (
    <Group gap={2} wrap="nowrap">
      <ActionIcon aria-label={t('pdf.zoomOut')} disabled={zoom === 1} onClick={() => onChange(zoom - zoomStep)}>
        <IconZoomOut size={18} aria-hidden />
      </ActionIcon>
      <Button variant="subtle" color="gray" size="compact-sm" title={t('pdf.fit')} onClick={() => onChange(1)}>
        {zoom * 100}%
      </Button>
      <ActionIcon aria-label={t('pdf.zoomIn')} disabled={zoom === maxZoom} onClick={() => onChange(zoom + zoomStep)}>
        <IconZoomIn size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
