import { Button, Select, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { type ReactElement, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Document, Page } from 'react-pdf';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { readerOptions } from '../../../platform/web/pdf/reader.ts';
import { boxBetween } from '../../layouts/web/boxes.ts';
import { type PageSize, type Placement, templateLimits } from '../schemas.ts';
import { FieldPicker } from './field-picker.tsx';
import { PlacedBox } from './placed-box.tsx';
import { useFieldName } from './template.ts';
import classes from './templates.module.css';

interface PlacementEditorProps {
  file: File;
  pages: readonly PageSize[];
  value: readonly Placement[];
  onChange: (placements: Placement[]) => void;
}

const sizes = [6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 36];
const aligns = ['left', 'center', 'right'] as const;
const millimetres = (points: number): number => Math.round((points * 25.4) / 72);

/** Under the last field of the page, since a form is filled from top to bottom. */
function nextPlace(field: string, number: number, page: PageSize, last: Placement | undefined): Placement {
  const follows = last && last.bottom + 30 < page.height;
  const from = follows ? { x: last.left, y: last.bottom + 10 } : { x: page.width / 10, y: page.height / 10 };
  const box = boxBetween(from, { x: from.x + 200, y: from.y + 16 }, page);
  return { field, page: number, ...box, size: last?.size ?? 10, align: 'left' };
}

export default function PlacementEditor({ file, pages, value, onChange }: PlacementEditorProps): ReactElement | null {
  const { t } = useTranslation(['templates', 'common']);
  const nameOf = useFieldName();
  const help = useId();
  const { ref, width } = useElementSize();
  const surface = useRef<HTMLDivElement>(null);
  const [number, setNumber] = useState(1);
  const [chosenAt, setChosenAt] = useState(-1);
  const page = pages[number - 1];
  if (!page) return null;
  const chosen = value[chosenAt]?.page === number ? value[chosenAt] : undefined;
  const onPage = (wanted: number): Placement[] => value.filter((placement) => placement.page === wanted);
  const unreadable = <Notice tone="danger" title={t('common:pdf.unreadable')} />;

  function change(at: number, placement: Placement | null): void {
    onChange(value.flatMap((old, place) => (place === at ? (placement ?? []) : old)));
    if (placement) return;
    setChosenAt(-1);
    surface.current?.focus({ preventScroll: true });
  }

  const add = (field: string): void => {
    onChange([...value, nextPlace(field, number, page, onPage(number).at(-1))]);
    requestAnimationFrame(() => surface.current?.querySelector<HTMLElement>('button:last-of-type')?.focus());
  };

  return (
    <>
      <Text id={help} size="sm" c="dimmed">
        {t('pdf.help')}
      </Text>
      <div className={classes.tools}>
        <FieldPicker label={t('insert')} disabled={value.length >= templateLimits.placements} onPick={add} />
        {pages.length > 1 && (
          <Select
            label={t('pdf.page')}
            value={String(number)}
            onChange={(picked) => picked && setNumber(Number(picked))}
            data={pages.map((_size, at) => ({
              value: String(at + 1),
              label: t('pdf.pageOption', { page: at + 1, count: onPage(at + 1).length }),
            }))}
          />
        )}
        <Select
          label={t('pdf.size')}
          disabled={!chosen}
          value={chosen ? String(chosen.size) : null}
          onChange={(size) => chosen && size && change(chosenAt, { ...chosen, size: Number(size) })}
          data={[...new Set([...sizes, chosen?.size ?? 10])].map(String)}
        />
        <Select
          label={t('pdf.align')}
          disabled={!chosen}
          value={chosen?.align ?? null}
          onChange={(picked) =>
            chosen && change(chosenAt, { ...chosen, align: aligns.find((one) => one === picked) ?? chosen.align })
          }
          data={aligns.map((align) => ({ value: align, label: t(`pdf.alignment.${align}`) }))}
        />
      </div>
      <div className={classes.position}>
        <Text size="sm" role="status" className="tabular" lineClamp={3}>
          {chosen
            ? t('pdf.position', {
                name: nameOf(chosen.field),
                left: millimetres(chosen.left),
                top: millimetres(chosen.top),
                width: millimetres(chosen.right - chosen.left),
                height: millimetres(chosen.bottom - chosen.top),
              })
            : t('pdf.noneChosen')}
        </Text>
        {chosen && (
          <Button variant="subtle" size="compact-sm" flex="none" onClick={() => change(chosenAt, null)}>
            {t('pdf.remove')}
          </Button>
        )}
      </div>
      <div ref={ref} className={classes.board} style={{ aspectRatio: page.width / page.height }}>
        <Document file={file} options={readerOptions} loading={null} error={unreadable}>
          {width > 0 && (
            <Page
              pageNumber={number}
              width={width}
              renderTextLayer={false}
              renderAnnotationLayer={false}
              loading={null}
              error={unreadable}
            />
          )}
        </Document>
        <div
          ref={surface}
          role="application"
          tabIndex={-1}
          aria-label={t('pdf.board', { page: number })}
          className={classes.surface}
        >
          {[...value.entries()]
            .filter(([, placement]) => placement.page === number)
            .map(([at, placement]) => (
              <PlacedBox
                key={at}
                {...{ placement, page }}
                scale={width / page.width}
                chosen={at === chosenAt}
                onChoose={() => setChosenAt(at)}
                onChange={(next) => change(at, next)}
                describedBy={help}
              />
            ))}
        </div>
      </div>
    </>
  );
}
